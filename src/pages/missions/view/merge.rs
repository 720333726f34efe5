//! Taking in the progress that a link brings.

use leptos::prelude::*;

use super::text::*;
use super::{Missions, Offer};
use crate::pages::missions::model::Mission;
use crate::shared::browser::storage;
use crate::shared::model::progress::{BadProgress, Progress, Series};
use crate::shared::view::{Alert, Button, Card, Spoken};
use crate::text::{InWords, grouped};

#[component]
pub fn Merge(missions: Missions) -> impl IntoView {
    let Missions { store, offer, .. } = missions;
    // What the link holds, and whether any of it is new here.
    let offered = Memo::new(move |_| -> Result<Option<(Progress, bool)>, BadProgress> {
        let Offer::Waiting(text) = offer.get() else { return Ok(None) };
        storage::track();
        let (theirs, ours) = (Progress::read(&text)?, Progress::load(&store.read_value()));
        let is_new = ours.clone().union(&theirs)? != ours;
        Ok(Some((theirs, is_new)))
    });
    let card = move || {
        let (progress, is_new) = offered.get().ok()??;
        let lines = contents(&progress).map(|line| view! { <li>{line}</li> });
        let merge = move || {
            if progress.merge_into(&store.read_value()).is_ok() {
                offer.set(Offer::Merged);
            }
        };
        Some(view! {
            <Card title=ARRIVED class="arrived">
                <ul data-testid="progress-contents">{lines}</ul>
                <p class="note">{if is_new { MERGE_HOW } else { NOTHING_NEW }}</p>
                <Button label=MERGE hook="merge-progress" class="primary" on_click=merge />
            </Card>
        })
    };
    let done = move || if *offer.read() == Offer::Merged { MERGED.get() } else { String::new() };
    view! {
        <Alert message=move || offered.get().err().words() />
        {card}
        <Spoken text=done hook="merged" class="merged" />
    }
}

fn contents(progress: &Progress) -> [String; 5] {
    let count = |series: &[Series]| -> u64 {
        series.iter().map(|&series| u64::from(progress.solved(series).count())).sum()
    };
    let days = progress.solved(Series::DAYS);
    let (streak, days) = (days.longest_streak(), days.union(&progress.solved(Series::OTHER_DAYS)));
    let tallies = progress.score.0.map(|(_, tally)| tally);
    let won: u64 = tallies.iter().map(|tally| u64::from(tally.won)).sum();
    let lost: u64 = tallies.iter().map(|tally| u64::from(tally.lost)).sum();
    [
        HOLDS_MISSIONS
            .with([&Mission::count_in(&progress.solved(Series::MISSIONS)), &Mission::COUNT]),
        HOLDS_DAYS.with([&grouped(&days.count()), &grouped(&streak)]),
        HOLDS_PRACTICE.with([&grouped(&count(&[Series::EASY, Series::MEDIUM, Series::HARD]))]),
        HOLDS_LESSON.with([&grouped(&count(&[Series::LESSON]))]),
        HOLDS_SCORE.with([&grouped(&won), &grouped(&lost)]),
    ]
}
