//! The first three steps, which are learnt by playing.

use leptos::prelude::*;

use super::exercises::puzzle;
use super::sparring::{Extra, Sparring};
use super::{blank, figure, paragraph, position};
use crate::game::Level;
use crate::ui::problem::Problem;
use crate::ui::text::learn::*;

pub fn rules() -> Vec<AnyView> {
    vec![
        paragraph(STORY),
        paragraph(RULES),
        figure(vec![Sparring::new(blank(7), Level::Easy, Extra::Nothing).view()]),
        puzzle("exercise-1", FIND_TRIPLE, position(".X...X..X.X..X"), |position, square| {
            let completes = position.completions().contains(&square);
            completes.then_some(()).ok_or_else(|| Problem::new(move || NO_TRIPLE.with([&square])))
        }),
    ]
}

pub fn spoiling() -> Vec<AnyView> {
    vec![
        paragraph(SPOIL),
        figure(vec![
            Sparring::new(position(".....X........"), Level::Easy, Extra::RulesSwitch).view(),
        ]),
        paragraph(PRO_VIEW),
        puzzle("exercise-2", FIND_SAFE, position(".X....X.....X."), |position, square| {
            match position.toggled(square).completions().first() {
                Some(&reply) => Err(Problem::new(move || NOT_SAFE.with([&square, &reply]))),
                None => Ok(()),
            }
        }),
    ]
}

pub fn mirror() -> Vec<AnyView> {
    vec![
        paragraph(MIRROR),
        figure(vec![Sparring::new(blank(11), Level::Perfect, Extra::HeMirrors).view()]),
        paragraph(MIRROR_EXCEPTION),
        Sparring::new(blank(11), Level::Perfect, Extra::MirrorGuide)
            .to_win("exercise-3", USE_MIRROR),
    ]
}
