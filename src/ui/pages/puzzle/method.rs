//! How to work a puzzle out.

use leptos::prelude::*;

use super::text::*;
use crate::game::puzzle::LONGEST_RUN;
use crate::model::address::Address;
use crate::model::lesson::LessonLink;
use crate::model::puzzle::PuzzleRun;
use crate::ui::components::training::RunValues;
use crate::ui::components::{Link, NimSum, Show};

/// The most lengths that the table of values lists.
const MOST_VALUES: usize = 100;

lazy! {
    pub fn method(run: RwSignal<PuzzleRun>) -> AnyView, in learn {
        view! { <Method run /> }.into_any()
    }
}

#[component]
fn Method(run: RwSignal<PuzzleRun>) -> impl IntoView {
    let runs = run.read_untracked().attempt.duel().game().start().runs();
    let longest = runs.iter().fold(LONGEST_RUN, |most, run| most.max(run.len)).min(MOST_VALUES);
    let runs = Signal::stored(runs);
    view! {
        <p>{METHOD} " " <Link to=Address::from(LessonLink::nim_values())>{TO_THE_LESSON}</Link></p>
        <RunValues upto=longest />
        // The sum points to the winning move.
        <Show when=move || run.read().attempt.effort().solved>
            <p>{SUM_AT_THE_START}</p>
            <div class="drawn-sum"><NimSum runs explains=true /></div>
        </Show>
    }
}
