//! Puzzles to print, with their answers on a page of their own.

use leptos::prelude::*;

use crate::game::puzzle::LONGEST_RUN;
use crate::game::{Analysis, Position, Rules};
use crate::model::puzzle::{Difficulty, MOST_ON_A_SHEET, Worksheet};
use crate::ui::components::training::puzzle_text::*;
use crate::ui::components::training::text::{lengths, nim_sum};
use crate::ui::components::training::{RunValues, WayBack};
use crate::ui::components::{Button, Choice, NumberField, describe};
use crate::ui::text::common::SHOW;
use crate::ui::text::{grouped, list};

#[component]
pub fn WorksheetView(sheet: Memo<Worksheet>, on_change: Callback<Worksheet>) -> impl IntoView {
    let puzzles = Memo::new(move |_| sheet.get().puzzles());
    let levels = Difficulty::ALL.map(|level| (level.name().to_owned(), level_name(level).into()));
    let chosen = move || Difficulty::ALL.iter().position(|&level| level == sheet.get().level);
    let choose = move |place: usize| {
        on_change.run(Worksheet { level: Difficulty::ALL[place], ..sheet.get() })
    };
    let resize = move |count| on_change.run(Worksheet { count: count as usize, ..sheet.get() });
    // On both pages, so that a pile of sheets can be matched with their answers.
    let edition = move || {
        PRACTICE_NUMBER.with([&level_name(sheet.get().level).get(), &grouped(&sheet.get().first)])
    };
    let each = move || puzzles.get();
    view! {
        <WayBack place=WORKSHEET_LINK />
        <div class="row sheet-controls no-print">
            <Choice
                label=LEVEL
                hook="sheet-level"
                options=levels.into()
                chosen=move || chosen().unwrap_or(0)
                on_choose=Callback::new(choose)
            />
            <NumberField
                label=HOW_MANY
                button=SHOW
                hooks=["sheet-count", "sheet-show"]
                value=move || sheet.get().count.to_string()
                range=1..=MOST_ON_A_SHEET as u64
                on_number=Callback::new(resize)
                digits_only=true
            />
            <Button label=OTHERS hook="sheet-others" on_click=move || on_change.run(sheet.get().next()) />
            <Button label=PRINT hook="sheet-print" class="primary" on_click=|| _ = window().print() />
        </div>
        <section class="worksheet" data-testid="sheet-puzzles">
            <header>
                <h2>{WORKSHEET}</h2>
                <span class="eyebrow">{edition}</span>
            </header>
            <p class="name-line">{NAME}</p>
            <p>{SHEET_RULES}</p>
            <ol>
                <For each key=Position::to_string let:position>
                    <li><PaperBoard position /></li>
                </For>
            </ol>
        </section>
        <section class="worksheet answers" data-testid="sheet-answers">
            <header>
                <h2>{ANSWERS}</h2>
                <span class="eyebrow">{edition}</span>
            </header>
            <p>{ANSWERS_WHY}</p>
            <RunValues upto=LONGEST_RUN />
            <ol>
                <For each key=Position::to_string let:position>
                    <Answer position />
                </For>
            </ol>
        </section>
    }
}

/// A board in one line that fits any paper. The live board winds by the width of the screen.
#[component]
fn PaperBoard(position: Position) -> impl IntoView {
    let size = position.size();
    let crosses: Vec<_> = position.squares().filter(|&square| position.has_cross(square)).collect();
    let square = |square| view! { <span>{position.has_cross(square).then_some("×")}</span> };
    view! {
        <div
            class="paper-board"
            role="img"
            aria-label=move || describe(size, &crosses)
            data-position=position.to_string()
            style=("--squares", size.to_string())
        >
            {position.squares().map(square).collect_view()}
        </div>
    }
}

#[component]
fn Answer(position: Position) -> impl IntoView {
    let winning = Analysis::of(&position, Rules::Classic).winning;
    let (first, left) = (winning[0], position.toggled(winning[0]).runs());
    let why = move || ANSWER_WHY.with([&first, &left.len(), &lengths(&left), &nim_sum(&left)]);
    view! {
        <li>
            <b>{move || WINNING_SQUARES.with([&winning.len(), &list(&winning)])}</b>
            " "
            <span class="muted">{why}</span>
        </li>
    }
}
