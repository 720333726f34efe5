//! Puzzles to print, with their answers on a page of their own.

use engine::game::Position;
use engine::game::puzzle::LONGEST_RUN;
use leptos::prelude::*;

use super::Puzzle;
use super::paper::{Answer, PaperBoard};
use super::text::*;
use crate::shared::browser::address;
use crate::shared::model::address::Address;
use crate::shared::model::input::{BadNumber, Typed, read_number};
use crate::shared::model::puzzles::{Difficulty, MOST_ON_A_SHEET, PuzzleLink, Worksheet};
use crate::shared::text::common::SHOW;
use crate::shared::view::training::text::{WORKSHEET_LINK, level_name};
use crate::shared::view::training::{RunValues, WayBack};
use crate::shared::view::{Button, Choice, CopyButton, Link, Only, TextForm};
use crate::text::{InWords, grouped};

/// With the value 0, a link leaves the answers out.
pub const ANSWERS_KEY: &str = "answers";

#[component]
pub(super) fn Sheet(puzzle: Puzzle) -> impl IntoView {
    let Puzzle { link, has_answers, .. } = puzzle;
    let sheet = Memo::new(move |_| match link.get() {
        PuzzleLink::Worksheet(sheet) => sheet,
        _ => Worksheet::default(),
    });
    let puzzles = Memo::new(move |_| sheet.get().puzzles());
    // On both pages, so that a pile of sheets can be matched with their answers.
    let edition = move || {
        PRACTICE_NUMBER.with([&level_name(sheet.get().level).get(), &grouped(&sheet.get().first)])
    };
    let task = move |(position, number): (Position, usize)| {
        let homework = Address::from(PuzzleLink::Homework(position.clone()));
        let text = address::shareable(&homework);
        view! {
            <li>
                <PaperBoard position />
                <p class="row no-print">
                    <Link to=homework hook="sheet-play">{move || PLAY_IT.with([&number])}</Link>
                    {has_answers.get().then(|| view! {
                        <CopyButton label=HOMEWORK_LINK hook="homework-link" text is_link=true class="link" />
                    })}
                </p>
            </li>
        }
    };
    let answer = |position| view! { <Answer position /> };
    view! {
        <WayBack place=WORKSHEET_LINK />
        <Controls puzzle sheet />
        <section class="worksheet" data-testid="sheet-puzzles">
            <header>
                <h2>{WORKSHEET}</h2>
                <span class="eyebrow">{edition}</span>
            </header>
            <p class="name-line">{NAME}</p>
            <p>{SHEET_RULES}</p>
            <ol>{move || puzzles.get().into_iter().zip(1..).map(task).collect_view()}</ol>
        </section>
        <Only when=has_answers>
            <section class="worksheet answers" data-testid="sheet-answers">
                <header>
                    <h2>{ANSWERS}</h2>
                    <span class="eyebrow">{edition}</span>
                </header>
                <p>{ANSWERS_WHY}</p>
                <RunValues upto=LONGEST_RUN />
                <ol>{move || puzzles.get().into_iter().map(answer).collect_view()}</ol>
            </section>
        </Only>
    }
}

/// Each of them acts on the number that is typed, whether or not it was confirmed.
#[component]
fn Controls(puzzle: Puzzle, sheet: Memo<Worksheet>) -> impl IntoView {
    // What was typed belongs to one sheet.
    let draft = RwSignal::new(None::<(Worksheet, Typed<BadNumber>)>);
    let field = move || match draft.get() {
        Some((of, typed)) if of == sheet.get() => typed,
        _ => Typed::of(sheet.get().count),
    };
    let as_typed = move |field: &mut Typed<BadNumber>| {
        let count = field.read(|text| read_number(text, 1..=MOST_ON_A_SHEET as u64))?;
        Some(Worksheet { count: count as usize, ..sheet.get() })
    };
    let show = move |sheet| puzzle.link.set(PuzzleLink::Worksheet(sheet));
    let confirm = move || {
        let mut field = field();
        let typed = as_typed(&mut field);
        draft.set(typed.is_none().then(|| (sheet.get(), field)));
        typed.inspect(|&sheet| show(sheet))
    };
    let choose = move |place: usize| {
        show(Worksheet { level: Difficulty::ALL[place], ..confirm().unwrap_or(sheet.get()) });
    };
    let print = move || {
        if confirm().is_some() {
            // By then the sheet is drawn anew.
            request_animation_frame(|| _ = window().print());
        }
    };
    let for_pupils = move || {
        let link = PuzzleLink::Worksheet(as_typed(&mut field()).unwrap_or(sheet.get()));
        address::shareable(&Address::from(link).with(ANSWERS_KEY, "0"))
    };
    let levels = Difficulty::ALL.map(|level| (level.name().to_owned(), level_name(level).into()));
    let chosen = move || Difficulty::ALL.iter().position(|&level| level == sheet.get().level);
    view! {
        <div class="row sheet-controls no-print">
            <Choice
                label=LEVEL
                hook="sheet-level"
                options=levels.into()
                chosen=move || chosen().unwrap_or(0)
                on_choose=Callback::new(choose)
            />
            <TextForm
                label=HOW_MANY
                button=SHOW
                hooks=["sheet-count", "sheet-show"]
                text=move || field().text
                on_input=Callback::new(move |text| draft.set(Some((sheet.get(), Typed::of(text)))))
                on_submit=move || _ = confirm()
                message=move || field().problem.words()
                digits_only=true
            />
            <Button label=OTHERS hook="sheet-others" on_click=move || _ = confirm().map(|sheet| show(sheet.next())) />
            <Button label=PRINT hook="sheet-print" class="primary" on_click=print />
            <Only when=puzzle.has_answers>
                <CopyButton label=PUPILS_LINK hook="pupils-link" text=for_pupils is_link=true class="link" />
            </Only>
        </div>
    }
}
