//! How far to go, and how far it has got.

use std::time::Duration;

use engine::nim::BROWSER_LIMIT;
use leptos::prelude::*;

use super::Explorer;
use super::text::*;
use crate::pages::nim::model::{Phase, Study};
use crate::platform::time::{self, Timer};
use crate::shared::model::address::Address;
use crate::shared::model::input::Typed;
use crate::shared::text::common::{COMPUTE, PROGRESS, RETRY};
use crate::shared::view::{Alert, Button, Link, Only, Spoken, TextForm};
use crate::text::{InWords, grouped};

#[component]
pub fn Extent(explorer: Explorer) -> impl IntoView {
    let model = explorer.model;
    let field = Memo::new(move |_| model.read().study().upto_field());
    view! {
        <TextForm
            label=move || if explorer.game.get().is_some() { LAST_HEAP.get() } else { LAST_BOARD.get() }
            button=COMPUTE
            class="primary"
            hooks=["nim-input", "nim-compute"]
            text=move || field.get().text
            on_input=move |text: String| model.write().study_mut().typed_upto = Some(Typed::of(text))
            on_submit=move || explorer.change(Study::submit_upto)
            message=move || field.read().problem.words()
        />
    }
}

#[component]
pub fn Progress(explorer: Explorer) -> impl IntoView {
    let Explorer { model, game, phase, done, .. } = explorer;
    let goal = Memo::new(move |_| model.read().study().goal());
    let failure = Memo::new(move |_| model.read().study().failure);
    let farther =
        Memo::new(move |_| model.read().study().farther().filter(|_| phase.get() == Phase::Done));
    let is_searching = Memo::new(move |_| model.read().study().is_searching());
    let own_view = Memo::new(move |_| model.read().own_view().map(Address::from));
    let clock = clock();

    let state = move || match phase.get() {
        Phase::Running if is_searching.get() => ("running", SEARCHING),
        Phase::Running => ("running", RUNNING),
        Phase::Paused => ("paused", PAUSED),
        Phase::Done => ("done", DONE),
    };
    let so_far = move || match phase.get() {
        _ if is_searching.get() => count(game.get(), done.get()),
        Phase::Done => count(game.get(), done.get()),
        _ => SO_FAR.with([&grouped(&done.get()), &count(game.get(), goal.get())]),
    };
    let pace = move || match model.read().study() {
        study if study.is_stalled(clock.get()) => Some(STALLED.get()),
        // A search may end at any heap, and a slow game's speed keeps falling.
        study if study.is_searching() || study.is_slow() => None,
        study => study.rate().map(|rate| pace(rate, goal.get() - done.get())),
    };
    let outlook = Memo::new(move |_| outlook(model.read().study()));
    let resume = move || {
        let has_typed = model.read().study().typed_upto.is_some();
        explorer.change(if has_typed { Study::submit_upto } else { Study::resume });
    };
    let show_farther = move || explorer.change(|study| study.run_to(study.farther().unwrap_or(1)));
    view! {
        <div class="working" data-testid="nim-progress" data-done=move || done.get() data-state=move || state().0>
            <p class="note">
                <b role="status">{move || state().1.get()}</b>
                <span>{so_far}</span>
                <span>{pace}</span>
                <Only when=move || farther.get().is_some()>
                    <Button
                        label=move || SHOW_FARTHER.with([&grouped(&farther.get().unwrap_or(0))])
                        hook="nim-farther"
                        class="link"
                        on_click=show_farther
                    />
                </Only>
                {move || own_view.get().map(|to| view! { <Link to hook="nim-own-view">{OWN_VIEW}</Link> })}
            </p>
            <Only when=move || phase.get() != Phase::Done>
                <progress max=goal value=move || done.get() aria-label=PROGRESS></progress>
                <Button
                    label=PAUSE
                    hook="nim-pause"
                    disabled=move || !explorer.is_running()
                    on_click=move || explorer.change(|study| study.paused = true)
                />
                <Button label=RESUME hook="nim-resume" disabled=move || explorer.is_running() on_click=resume />
            </Only>
        </div>
        <Spoken class="note" hook="nim-outlook" text=outlook />
        <Only when=move || model.read().study().can_go_further()>
            <Button label=GO_FURTHER hook="nim-further" on_click=move || explorer.change(Study::go_further) />
        </Only>
        <Alert message=move || failure.get().words() />
        <Only when=move || failure.get().is_some()>
            <Button label=RETRY hook="retry" class="primary" on_click=resume />
        </Only>
    }
}

/// What to expect of another game's run, or of going on with it.
fn outlook(study: &Study) -> String {
    let Some(game) = study.game().filter(|_| study.cycle().is_none()) else { return String::new() };
    let mut sentences = Vec::new();
    if study.is_searching() {
        sentences.push(SEARCH_ENDS.with([&grouped(&study.goal())]));
    }
    if study.sequence().done() == BROWSER_LIMIT {
        sentences.push(SHELL_GOES_ON.with([&game]));
    } else if study.is_slow() {
        sentences.push(SLOW.get());
    }
    sentences.join(" ")
}

fn clock() -> ReadSignal<f64> {
    let (now, set_now) = signal(time::now());
    Timer::every(Duration::from_secs(1), move || set_now.set(time::now())).keep();
    now
}
