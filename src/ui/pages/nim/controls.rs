//! Which game, how far to go, and how far it has got.

use leptos::prelude::*;

use super::Explorer;
use super::text::*;
use crate::model::explorer::{Explorer as Model, Phase};
use crate::nim::octal::Octal;
use crate::ui::components::{Alert, Button, Card, Choice, NumberField, Show, TextForm};
use crate::ui::platform::solver;
use crate::ui::text::common::{COMPUTE, PROGRESS, RETRY, SHOW};
use crate::ui::text::{InWords, grouped};

#[component]
pub fn Games(explorer: Explorer) -> impl IntoView {
    let named = [None, Some(Octal::KAYLES), Some(Octal::DAWSONS_KAYLES)];
    let games = move || {
        let other = Some(explorer.game.get()).filter(|game| !named.contains(game));
        named.into_iter().chain(other)
    };
    view! {
        <div class="games" role="group" aria-label=GAMES>
            <For each=games key=|game| game.map(|game| game.to_string()) let:game>
                <Button
                    label=move || game_name(game)
                    hook="nim-game"
                    pressed=move || explorer.game.get() == game
                    on_click=move || explorer.update(|model| model.compare(game))
                />
            </For>
        </div>
    }
}

#[component]
pub fn Progress(explorer: Explorer) -> impl IntoView {
    let Explorer { model, phase, done, .. } = explorer;
    let upto = Memo::new(move |_| model.read().study().sequence().upto());
    let failure = Memo::new(move |_| model.read().study().failure());
    let farther = Memo::new(move |_| model.read().farther());
    let state = move || match phase.get() {
        Phase::Running => ("running", RUNNING),
        Phase::Paused => ("paused", PAUSED),
        Phase::Done => ("done", DONE),
    };
    let so_far = move || {
        let all = count(explorer.game.get(), upto.get());
        if phase.get() == Phase::Done { all } else { SO_FAR.with([&grouped(&done.get()), &all]) }
    };
    let pace = move || model.read().study().rate().map(|rate| pace(rate, upto.get() - done.get()));
    let resume = move || explorer.update(Model::resume);
    let show_farther = move || explorer.update(|model| model.run_to(model.farther().unwrap_or(1)));
    view! {
        <div class="working" data-testid="nim-progress" data-done=move || done.get() data-state=move || state().0>
            <p class="note">
                <b role="status">{move || state().1.get()}</b>
                <span>{so_far}</span>
                <span>{pace}</span>
                <Show when=move || phase.get() == Phase::Done && farther.get().is_some()>
                    <Button
                        label=move || SHOW_FARTHER.with([&grouped(&farther.get().unwrap_or(0))])
                        hook="nim-farther"
                        class="link"
                        on_click=show_farther
                    />
                </Show>
            </p>
            <Show when=move || phase.get() != Phase::Done>
                <progress max=upto value=move || done.get() aria-label=PROGRESS></progress>
                <Button
                    label=PAUSE
                    hook="nim-pause"
                    disabled=move || !explorer.is_running()
                    on_click=move || explorer.update(Model::pause)
                />
                <Button label=RESUME hook="nim-resume" disabled=move || explorer.is_running() on_click=resume />
            </Show>
        </div>
        <Alert message=move || failure.get().words() />
        <Show when=move || failure.get().is_some()>
            <Button label=RETRY hook="retry" class="primary" on_click=resume />
        </Show>
    }
}

#[component]
pub fn Extent(explorer: Explorer) -> impl IntoView {
    let model = explorer.model;
    let upto = Memo::new(move |_| model.read().study().sequence().upto().to_string());
    let cores = solver::most_workers();
    let options = move || {
        let limits = (1..=cores).map(|most| (most.to_string(), most.to_string().into()));
        std::iter::once(("auto".to_owned(), AUTOMATIC.into())).chain(limits).collect()
    };
    view! {
        <div class="row extent">
            <NumberField
                label=move || if explorer.game.get().is_some() { LAST_HEAP.get() } else { LAST_BOARD.get() }
                button=COMPUTE
                class="primary"
                hooks=["nim-input", "nim-compute"]
                value=upto
                range=Signal::derive(move || 1..=model.read().study().limit() as u64)
                on_number=move |upto: u64| explorer.update(|model| model.run_to(upto as usize))
            />
            <Show when=move || explorer.game.get().is_none()>
                <Choice
                    label=CORES
                    hook="nim-cores"
                    options=options()
                    chosen=Memo::new(move |_| model.read().cores.unwrap_or(0).min(cores))
                    on_choose=move |most: usize| explorer.update(|model| model.cores = (most > 0).then_some(most))
                />
            </Show>
        </div>
    }
}

#[component]
pub fn Comparison(explorer: Explorer) -> impl IntoView {
    let model = explorer.model;
    let submit = move |()| {
        explorer.update(Model::submit_code);
        if model.read().code().fault.is_none() {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    };
    view! {
        <Card title=COMPARE class="no-print">
            <p class="muted">{COMPARE_HOW}</p>
            <TextForm
                label=OCTAL_CODE
                button=SHOW
                hooks=["octal-input", "octal-show"]
                text=Memo::new(move |_| model.read().code().text.clone())
                on_input=move |text| model.write().type_code(text)
                on_submit=submit
                message=move || model.read().code().fault.words()
            />
        </Card>
    }
}
