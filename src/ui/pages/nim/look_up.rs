//! The value of one board, among its neighbours.

use leptos::prelude::*;

use super::Explorer;
use super::text::*;
use crate::model::explorer::{Explorer as Model, LookUp as Found};
use crate::ui::components::{Alert, Button, NumberField, Show, Spoken};
use crate::ui::text::common::SHOW;
use crate::ui::text::grouped;

/// How many boards are shown on each side.
const NEIGHBOURS: usize = 2;
const SUGGESTED: usize = 1_000;

#[component]
pub fn LookUp(explorer: Explorer) -> impl IntoView {
    let Explorer { model, numbering, .. } = explorer;
    let found = Memo::new(move |_| model.read().looked_up());
    let shift = move || numbering.get().shift();
    let asked = Memo::new(move |_| {
        model.read().study().marked().map_or(SUGGESTED, |board| board + shift()).to_string()
    });
    let answer = move || match found.get() {
        Some(Found::Known(board, value)) => {
            let winner = if value == 0 { SECOND_WINS } else { FIRST_WINS };
            let mut sentences = vec![reading(numbering.get(), board, value), winner.get()];
            sentences.extend((board < 3 && explorer.game.get().is_none()).then(|| PRO_ONLY.get()));
            sentences.join(" ")
        }
        Some(Found::Coming(board)) => COMING.with([&place(numbering.get(), board)]),
        _ => String::new(),
    };
    let missing = move || match found.get() {
        Some(Found::Missing(board)) => Some(board),
        _ => None,
    };
    let complaint = move || {
        let known = || grouped(&(model.read().study().sequence().known() + shift()));
        missing()
            .map(|board| NOT_COMPUTED.with([&place(numbering.get(), board), &known()]))
            .unwrap_or_default()
    };
    let neighbours = Memo::new(move |_| {
        let Some(Found::Known(board, _)) = found.get() else { return Vec::new() };
        let model = model.read();
        let values = model.study().sequence().all();
        let near = board.saturating_sub(NEIGHBOURS)..values.len().min(board + NEIGHBOURS + 1);
        near.map(|board| (board, values[board])).collect()
    });
    let look_up = move |board| explorer.update(|model| model.look_up(board));
    let zoom = move || explorer.update(|model| model.study_mut().zoom_to_mark());
    view! {
        <div>
            <NumberField
                label=move || LOOK_UP.with([&noun(numbering.get(), 1)])
                button=SHOW
                hooks=["lookup-input", "lookup"]
                value=asked
                range=Signal::derive(move || shift() as u64..=(model.read().study().limit() + shift()) as u64)
                on_number=move |number: u64| look_up(number as usize - shift())
            />
            <Spoken class="finding" hook="lookup-result" text=answer />
            <Alert message=complaint />
            <div class="neighbours" role="group" aria-label=NEARBY hidden=move || neighbours.read().is_empty()>
                <For each=move || neighbours.get() key=|neighbour| *neighbour let:((board, value))>
                    <button
                        type="button"
                        data-testid="neighbour"
                        data-board=board
                        data-value=value
                        aria-current=move || (found.get() == Some(Found::Known(board, value))).to_string()
                        on:click=move |_| look_up(board)
                    >
                        <small>{move || grouped(&(board + shift()))}</small>
                        " "
                        {move || grouped(&value)}
                    </button>
                </For>
            </div>
            <div class="row links" hidden=move || found.get().is_none()>
                <Show
                    when=move || missing().is_some()
                    fallback=move || view! { <Button label=ZOOM_TO hook="lookup-zoom" class="link" on_click=zoom /> }
                >
                    <Button label=COMPUTE_IT hook="lookup-compute" class="link" on_click=move || explorer.update(Model::run_to_mark) />
                </Show>
                <Button label=UNMARK hook="lookup-clear" class="link" on_click=move || explorer.update(Model::unmark) />
            </div>
        </div>
    }
}
