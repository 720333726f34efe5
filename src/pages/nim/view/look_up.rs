//! The value of one board, among its neighbours.

use engine::nim::BROWSER_LIMIT;
use leptos::prelude::*;

use super::Explorer;
use super::text::*;
use crate::pages::nim::model::{Finding, Study, farthest_look_up};
use crate::platform::layout;
use crate::shared::text::common::SHOW;
use crate::shared::view::{Alert, Button, NumberField, Only, Spoken};
use crate::text::grouped;

/// How many boards are shown on each side.
const NEIGHBOURS: u64 = 2;
const SUGGESTED: u64 = 1_000;

#[component]
pub fn LookUp(explorer: Explorer) -> impl IntoView {
    let Explorer { model, game, numbering, done, .. } = explorer;
    let found = Memo::new(move |_| model.read().study().finding());
    let asked = move || found.get().map(|(index, _)| index);
    let shift = move || numbering.get().shift() as u64;
    let is_computed = move || asked().is_some_and(|index| index <= done.get() as u64);

    let answer = move || match found.get() {
        Some((index, Finding::Known(value))) => {
            let winner = if value == 0 { SECOND_WINS } else { FIRST_WINS };
            let mut sentences = vec![reading(numbering.get(), index, value), winner.get()];
            sentences.extend((index < 3 && game.get().is_none()).then(|| PRO_ONLY.get()));
            if let Some(cycle) = explorer.proved().filter(|_| !is_computed()) {
                sentences.push(BY_PERIOD.with([&place(numbering.get(), cycle.reduce(index))]));
            }
            sentences.join(" ")
        }
        Some((index, Finding::Coming)) => COMING.with([&far_place(numbering.get(), index)]),
        _ => String::new(),
    };
    let complaint = move || match found.get() {
        Some((index, Finding::Missing)) => {
            let known = model.read().study().sequence().known() as u64 + shift();
            NOT_COMPUTED.with([&far_place(numbering.get(), index), &grouped(&known)])
        }
        Some((index, Finding::OutOfReach)) => {
            TOO_FAR.with([&grouped(&index), &grouped(&BROWSER_LIMIT)])
        }
        _ => String::new(),
    };
    let value = move || match found.get()? {
        (_, Finding::Known(value)) => Some(value),
        _ => None,
    };
    let neighbours = Memo::new(move |_| {
        let (Some(index), model) = (value().and(asked()), model.read()) else { return Vec::new() };
        let near =
            index.saturating_sub(NEIGHBOURS)..=farthest_look_up(game.get()).min(index + NEIGHBOURS);
        near.filter_map(|index| Some((index, model.study().value_of(index)?))).collect()
    });

    let look_up = move |index| explorer.change(|study| study.look_up(index));
    let zoom = move || {
        explorer.change(Study::zoom_to_mark);
        if let Some(plot) = explorer.plot.get() {
            layout::bring_into_view(&plot);
        }
    };
    view! {
        <div>
            <NumberField
                label=move || match explorer.proved() {
                    Some(_) if game.get().is_some() => LOOK_UP_ANY.get(),
                    _ => LOOK_UP.with([&noun(numbering.get(), 1)]),
                }
                button=SHOW
                hooks=["lookup-input", "lookup"]
                value=move || asked().map_or(SUGGESTED, |index| index + shift()).to_string()
                range=move || shift()..=farthest_look_up(game.get()) + shift()
                on_number=move |number: u64| look_up(number - shift())
            />
            <div
                data-testid=move || value().map(|_| "looked-up")
                data-board=move || value().and(asked())
                data-value=value
            >
                <Spoken class="finding" hook="lookup-result" text=answer />
                <Alert message=complaint />
            </div>
            <div class="neighbours" role="group" aria-label=NEARBY translate="no" hidden=move || neighbours.read().is_empty()>
                <For each=move || neighbours.get() key=|neighbour| *neighbour let:((index, value))>
                    <button
                        type="button"
                        data-testid="neighbour"
                        data-board=index
                        data-value=value
                        aria-current=move || (asked() == Some(index)).to_string()
                        on:click=move |_| look_up(index)
                    >
                        <small>{move || grouped(&(index + shift()))}</small>
                        " "
                        {move || grouped(&value)}
                    </button>
                </For>
            </div>
            <div class="row links" hidden=move || found.get().is_none()>
                <Only when=move || matches!(found.get(), Some((_, Finding::Missing)))>
                    <Button label=COMPUTE_IT hook="lookup-compute" class="link" on_click=move || explorer.change(Study::run_to_mark) />
                </Only>
                <Only when=is_computed>
                    <Button label=ZOOM_TO hook="lookup-zoom" class="link" on_click=zoom />
                </Only>
                <Button label=UNMARK hook="lookup-clear" class="link" on_click=move || explorer.change(|study| study.looked_up = None) />
            </div>
        </div>
    }
}
