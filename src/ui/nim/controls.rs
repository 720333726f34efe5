//! How far to go, and how far it has got.

use leptos::prelude::*;

use super::Explorer;
use super::state::Phase;
use crate::nim::BROWSER_LIMIT;
use crate::ui::live::{Handler, effect, flag, live, when};
use crate::ui::problem::read_number;
use crate::ui::text::common::{COMPUTE, PROGRESS, RETRY};
use crate::ui::text::grouped;
use crate::ui::text::nim::*;
use crate::ui::widgets::{Alert, Button, NumberField};

#[component]
pub fn Controls(explorer: Explorer) -> impl IntoView {
    let text = RwSignal::new(String::new());
    effect(move || text.set(explorer.upto().to_string()));
    let go = move |text: String| {
        read_number(&text, 1..=BROWSER_LIMIT as u64).map(|upto| explorer.go_to(upto as usize))
    };
    let resume = move || explorer.go_to(explorer.upto());
    let done = move || explorer.sequence.read().done();
    let phase = move || explorer.phase.get();
    let pace = move || {
        let left = explorer.upto() - done();
        let pace = |rate: f64| {
            RATE.with([&grouped(&((rate / 100.0) as u64 * 100)), &duration(left as f64 / rate)])
        };
        explorer.rate().filter(|_| phase() == Phase::Running).map(pace).unwrap_or_default()
    };
    view! {
        <section class="card run">
            <NumberField label=UPTO button=COMPUTE class="primary" hooks=["nim-input", "nim-compute"] text apply=Handler::new(go) />
            <div
                class="working"
                data-testid="nim-progress"
                data-done=live(move || done().to_string())
                data-state=live(move || ["running", "paused", "done"][phase() as usize].into())
            >
                <p class="note">
                    <b role="status">{live(move || [RUNNING, PAUSED, DONE][phase() as usize].get())}</b>
                    <span>{live(move || SO_FAR.with([&grouped(&done()), &grouped(&explorer.upto())]))}</span>
                    <span>{live(pace)}</span>
                </p>
                <progress max=live(move || explorer.upto().to_string()) value=live(move || done().to_string()) aria-label=PROGRESS.live()></progress>
                <Button label=PAUSE hook="nim-pause" press=move || explorer.pause() disabled=flag(move || phase() != Phase::Running) />
                <Button label=RESUME hook="nim-resume" press=resume disabled=flag(move || phase() != Phase::Paused) />
            </div>
            <Alert problem=explorer.failure />
            {when(move || explorer.failure.read().is_some(), move || view! { <Button label=RETRY hook="retry" press=resume /> }.into_any())}
        </section>
    }
}

fn duration(seconds: f64) -> String {
    match seconds as u64 + 1 {
        seconds @ ..60 => SECONDS.with([&seconds]),
        seconds => MINUTES.with([&(seconds / 60), &(seconds % 60)]),
    }
}
