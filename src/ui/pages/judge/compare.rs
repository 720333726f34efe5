//! The output of the person's own program, beside the judge's.

use std::sync::Arc;

use leptos::either::Either;
use leptos::prelude::*;

use super::Judge;
use crate::game::Position;
use crate::model::judge::{Comparison, Difference, Input, Refusal, Report};
use crate::ui::components::judging::results::OpenButton;
use crate::ui::components::judging::text::*;
use crate::ui::components::judging::text_box::TextBox;
use crate::ui::components::{Alert, Board, Card, Field, Spoken, Thumbnail};
use crate::ui::text::problem::excerpt;
use crate::ui::text::{InWords, grouped};

#[component]
pub fn Compare(judge: Judge, report: Arc<Report>, on_open: Callback<Position>) -> impl IntoView {
    let (report, refusal) = (StoredValue::new(report), RwSignal::new(None));
    let on_edit = Callback::new(move |input: Option<Input>| {
        refusal.set(input.is_none().then_some(Refusal::TooMuchText));
        if let Some(input) = input {
            judge.theirs.set(input);
        }
    });
    let comparison = Memo::new(move |_| {
        let theirs = judge.theirs.get();
        let is_given = !theirs.text().is_empty() && refusal.read().is_none();
        is_given.then(|| Comparison::of(&report.read_value(), theirs.text()))
    });
    let finding = move || match comparison.get() {
        None => String::new(),
        Some(Comparison::Same) => SAME.with([&grouped(&report.read_value().cases())]),
        Some(Comparison::Wrong(Difference { index, theirs, .. })) => {
            let text = if theirs.is_empty() { ENDS_EARLY } else { FIRST_WRONG };
            text.with([&(index + 1), &report.read_value().case(index).number])
        }
        Some(Comparison::Spacing(difference)) => SPACING.with([&(difference.index + 1)]),
        Some(Comparison::Extra(line)) => EXTRA.with([&excerpt(&line)]),
    };
    let wrong = move || match comparison.get()? {
        Comparison::Wrong(difference) => Some(difference),
        _ => None,
    };
    let details = move |difference| view! { <Case report=report.get_value() difference on_open /> };
    view! {
        <Card title=COMPARE class="compare">
            <Field label=YOUR_OUTPUT>
                <TextBox hook="own-output" rows=4 input=move || judge.theirs.get() on_edit />
            </Field>
            <Alert message=move || refusal.get().words() />
            <Spoken text=finding hook="comparison" class="finding" />
            <For each=wrong key=Difference::clone children=details />
        </Card>
    }
}

/// The two answers to a case, and its board.
#[component]
fn Case(report: Arc<Report>, difference: Difference, on_open: Callback<Position>) -> impl IntoView {
    let case = report.case(difference.index);
    let winning = case.verdict().map(|analysis| analysis.winning).unwrap_or_default();
    let figure = case.position.ok().map(|position| {
        let board = if position.fits_the_board() {
            let picture = difference.picture(report.format, &position, &winning);
            let (has_stars, has_marks) = (!winning.is_empty(), picture.spotlight.is_some());
            Either::Left(view! {
                <Board picture hook="difference" />
                <p class="note">
                    <span hidden=!has_stars>{STAR_LEGEND} " "</span>
                    <span hidden=!has_marks>{DIFFERENCE_LEGEND}</span>
                </p>
            })
        } else {
            Either::Right(view! { <Thumbnail position=position.clone() winning /> })
        };
        view! {
            {board}
            <OpenButton position hook="difference-open" on_open />
        }
    });
    view! {
        <dl class="both-answers">
            <dt>{JUDGE_SAYS}</dt>
            <dd>{difference.ours}</dd>
            <dt>{YOU_SAY}</dt>
            <dd>{difference.theirs}</dd>
        </dl>
        {figure}
    }
}
