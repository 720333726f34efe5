//! How to work a puzzle out.

use engine::game::puzzle::LONGEST_RUN;
use leptos::prelude::*;

use super::text::*;
use crate::pages::puzzle::model::PuzzleRun;
use crate::shared::model::address::{Address, Page};
use crate::shared::view::training::RunValues;
use crate::shared::view::{Link, NimSum, Only};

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
        <p>{METHOD} " " <Link to=Address::from(Page::LEARN)>{TO_THE_LESSON}</Link></p>
        <RunValues upto=longest />
        // The sum points to the winning move.
        <Only when=move || run.read().attempt.effort().solved>
            <p>{SUM_AT_THE_START}</p>
            <div class="drawn-sum"><NimSum runs explains=true /></div>
        </Only>
    }
}
