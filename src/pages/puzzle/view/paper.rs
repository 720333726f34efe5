//! A worksheet's board, and its answer.

use engine::game::{Analysis, Position, Rules, Win};
use leptos::prelude::*;

use super::text::*;
use crate::shared::view::describe;
use crate::shared::view::training::text::nim_sum;
use crate::text::{lengths, list};

/// A board in one line that fits any paper. The live board winds by the width of the screen.
#[component]
pub fn PaperBoard(position: Position) -> impl IntoView {
    let size = position.size();
    let crosses: Vec<_> = position.squares().filter(|&square| position.has_cross(square)).collect();
    let square = |square| view! { <span>{position.has_cross(square).then_some("×")}</span> };
    view! {
        <div
            class="paper-board"
            role="img"
            translate="no"
            aria-label=move || describe(size, &crosses)
            data-position=position.to_string()
            style=("--squares", size.to_string())
        >
            {position.squares().map(square).collect_view()}
        </div>
    }
}

#[component]
pub fn Answer(position: Position) -> impl IntoView {
    let winning = Analysis::of(&position, Rules::Classic).winning;
    let first = Win::of(&position, Rules::Classic).map_or(winning[0], |win| win.square);
    let left = position.toggled(first).runs();
    let why = move || ANSWER_WHY.with([&first, &left.len(), &lengths(&left), &nim_sum(&left)]);
    view! {
        <li>
            <b>{move || WINNING_SQUARES.with([&winning.len(), &list(&winning)])}</b>
            " "
            <span class="muted">{why}</span>
        </li>
    }
}
