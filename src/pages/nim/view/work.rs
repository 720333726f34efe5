//! Doing the jobs that the model wants, in workers and in the database.

use std::time::Duration;

use engine::nim::octal::Octal;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::database;
use super::solver::{Computation, Outcome};
use super::storage::Saver;
use crate::pages::nim::model::{Explorer as Model, Sample, Step};
use crate::platform::time::{self, Timer};
use crate::shared::browser::driver::{drive, drive_worker};

/// The view must rest this long before its spectrum is computed.
const REST: Duration = Duration::from_millis(150);

/// The views hear of new values at most this often, which leaves the cores to the workers.
const BETWEEN_NEWS_MS: f64 = 150.0;

/// Runs whichever game `which` picks, if any: Treblecross by board is the one with no code.
pub fn run(model: RwSignal<Model>, saver: Saver, which: fn(&Model) -> Option<Option<Octal>>) {
    let take_step = move |&(game, ref step, cores): &(_, Step, _), earlier: Option<Computation>| {
        if let Some(earlier) = &earlier {
            saver.save(earlier.game);
        }
        // Workers that have filled one gap in the stored values wait, in case there is another.
        let idle = earlier.filter(|earlier| earlier.game == game && earlier.is_complete());
        match (step.clone(), idle) {
            (Step::Rest, _) => None,
            (Step::Survey, _) => start(async move {
                let inventory = database::survey(game, database::BRIEFLY).await;
                model.write().tell(game, |study| study.storage.surveyed(inventory));
            }),
            (Step::Read(indices), idle) => start(async move {
                let records = database::read(game, indices.clone()).await;
                model.write().tell(game, |study| study.restored(indices.start, records));
            })
            .or(idle),
            (Step::Compute(last), Some(idle)) => Some(idle.go_on(last)),
            (Step::Compute(last), None) => {
                let hear = listener(model, game, move || saver.save(game));
                Computation::start(model, game, last, cores, hear).map_or_else(
                    |failure| {
                        start(async move { model.write().tell(game, |it| it.failed(failure)) })
                    },
                    Some,
                )
            }
        }
    };
    let wanted = move || {
        let model = model.read();
        // Resting is a job too, so that what the last one computed is saved.
        let study = which(&model).and_then(|game| model.study_of(game));
        Some(study.map_or((None, Step::Rest, None), |it| (it.game(), it.step(), model.cores)))
    };
    drive(wanted, take_step);

    let survey_late = move |game| async move {
        if let Some(inventory) = database::survey(game, database::ALL_DAY).await {
            model.write().tell(game, |study| study.storage.surveyed(Some(inventory)));
            saver.save(game);
        }
    };
    let wanted = move || {
        let model = model.read();
        let game = which(&model)?;
        Some((game, model.study_of(game)?.storage.late_survey()?))
    };
    drive(wanted, move |&(game, _), _| start::<()>(survey_late(game)));
}

/// Hands what the workers send to the model at once, and now and then to the views and `on_news`.
fn listener(model: RwSignal<Model>, game: Option<Octal>, on_news: impl Fn()) -> impl Fn(Outcome) {
    let due = std::cell::Cell::new(f64::MIN);
    move |heard| {
        let (now, mut is_news) = (time::now(), true);
        model.write_untracked().tell(game, |study| match heard {
            Ok((first, values)) => {
                let step = study.step();
                study.computed(first, &values, now);
                let is_round = study.sequence().known().is_power_of_two();
                is_news = now >= due.get() || is_round || study.step() != step;
            }
            Err(failure) => study.failed(failure),
        });
        if is_news {
            due.set(now + BETWEEN_NEWS_MS);
            model.notify();
            on_news();
        }
    }
}

pub fn measure_beats(model: RwSignal<Model>) {
    let wait = move |sample: &Sample, _| {
        let sample = sample.clone();
        Some(Timer::after(REST, move || model.write().beats.rested = Some(sample)))
    };
    drive(move || model.with(|model| model.beats.unmeasured(model.study())), wait);
    drive_worker(
        move || model.with(|model| model.beats.job(model.study())),
        move |sample| sample.request(model.read().study()),
        move |sample: &Sample, reply| model.write().beats.answer = Some((sample.clone(), reply)),
    );
}

/// Starts a job that runs to its end, so that the driver has nothing to hold.
fn start<Held>(job: impl Future<Output = ()> + 'static) -> Option<Held> {
    spawn_local(job);
    None
}
