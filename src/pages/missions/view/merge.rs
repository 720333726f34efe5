//! Taking in the progress that a link or a backup file brings.

use leptos::prelude::*;

use super::text::*;
use super::{Missions, Offer};
use crate::pages::missions::model::Mission;
use crate::shared::browser::storage;
use crate::shared::model::progress::{Backup, BadProgress, Progress, Series};
use crate::shared::view::{Alert, Button, Card, Spoken};
use crate::text::{InWords, grouped};

#[component]
pub fn Merge(missions: Missions) -> impl IntoView {
    let Missions { store, offer, .. } = missions;
    // What is offered, and whether any of it is new here.
    let offered = Memo::new(move |_| -> Result<Option<(Backup, bool)>, BadProgress> {
        let backup = match offer.get() {
            Offer::Waiting(text) => Progress::read(&text)?.into(),
            Offer::File(_, backup) => *backup?,
            Offer::None | Offer::Merged => return Ok(None),
        };
        storage::track();
        let is_new = backup.is_new_to(&store.read_value())?;
        Ok(Some((backup, is_new)))
    });
    let refusal = move || match (offer.get(), offered.get().err()) {
        (Offer::File(name, _), Some(bad)) => bad_file(&name, bad),
        (_, bad) => bad.words(),
    };
    let card = move || {
        let (progress, is_new) = offered.get().ok()??;
        let games = (!progress.games.is_empty())
            .then(|| HOLDS_GAMES.with([&grouped(&progress.games.len())]));
        let table = progress.table.is_some().then(|| HOLDS_TABLE.get());
        let lines = games.into_iter().chain(contents(&progress.progress)).chain(table);
        let lines = lines.map(|line| view! { <li>{line}</li> }).collect_view();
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
        <Alert message=refusal />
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
    let tallies = progress.score.tallies().map(|(_, tally)| tally);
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
