//! Doing the jobs that the model wants, in workers and in the database.

use std::time::Duration;

use engine::jobs::spectrum::{Reply, Request};
use engine::nim::octal::Octal;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::database;
use super::solver::{Computation, Outcome};
use super::storage::Saver;
use crate::pages::nim::model::{Explorer as Model, Sample, Step};
use crate::platform::time::{self, Timer};
use crate::shared::browser::driver::{drive, drive_worker};
use crate::shared::model::worker::Failure;

/// The view must rest this long before its spectrum is computed.
const REST: Duration = Duration::from_millis(150);

/// The views hear of new values at most this often, which leaves the cores to the workers.
const BETWEEN_NEWS_MS: f64 = 150.0;

pub fn run_treblecross(model: RwSignal<Model>, saver: Saver) {
    let take_step = move |(step, cores): &(Step, Option<usize>), earlier: Option<Computation>| {
        if earlier.is_some() {
            saver.save();
        }
        // Workers that have filled one gap in the stored values wait, in case there is another.
        let idle = earlier.filter(Computation::is_complete);
        match (step.clone(), idle) {
            (Step::Rest, _) => None,
            (Step::Survey, _) => start(async move {
                let inventory = database::survey(database::BRIEFLY).await;
                model.write().tell(None, |study| study.storage.surveyed(inventory));
            }),
            (Step::Read(indices), idle) => start(async move {
                let records = database::read(indices.clone()).await;
                model.write().tell(None, |study| study.restored(indices.start, records));
            })
            .or(idle),
            (Step::Compute(last), Some(idle)) => Some(idle.go_on(last)),
            (Step::Compute(last), None) => {
                let hear = listener(model, None, move || saver.save());
                Computation::start(model, last, *cores, hear).map_or_else(
                    |failure| {
                        start(async move { model.write().tell(None, |it| it.failed(failure)) })
                    },
                    Some,
                )
            }
        }
    };
    let wanted = move || {
        let model = model.read();
        Some((model.study_of(None).filter(|_| model.started)?.step(), model.cores))
    };
    drive(wanted, take_step);

    let survey_late = move || async move {
        if let Some(inventory) = database::survey(database::ALL_DAY).await {
            model.write().tell(None, |study| study.storage.surveyed(Some(inventory)));
            saver.save();
        }
    };
    let wanted = move || model.read().study_of(None)?.storage.late_survey();
    drive(wanted, move |_, _| start::<()>(survey_late()));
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

pub fn run_other_games(model: RwSignal<Model>) {
    let request = move |&(game, last, _): &(Octal, usize, usize)| Request::Octal {
        game,
        known: model.read().study().sequence().all().to_vec(),
        last,
    };
    let hear = move |&(game, ..): &(Octal, usize, usize), reply| {
        let first = model.read_untracked().study().sequence().known() + 1;
        listener(model, Some(game), || ())(match reply {
            Ok(Reply::Values(values)) => Ok((first, values)),
            Ok(Reply::Beat(_) | Reply::Done) => return,
            Ok(Reply::Overflow(heap)) => Err(Failure::Overflow(heap)),
            Err(failure) => Err(failure),
        })
    };
    drive_worker(move || model.read().octal_job(), request, hear);

    let read = move |game| async move {
        let values = database::read_game(game).await.unwrap_or_default();
        model.write().tell(Some(game), |study| study.restore(&values));
    };
    drive(move || model.read().unread_game(), move |&game, _| start::<()>(read(game)));

    let write = move |(game, last)| async move {
        let (values, kept) = model.read_untracked().game_to_store(game, last);
        database::write_game(game, values, kept).await;
        // If that failed, the next values bring another write.
        model.write().tell(Some(game), |study| study.stored = study.stored.max(Some(last)));
    };
    drive(move || model.read().unstored_game(), move |&job, _| start::<()>(write(job)));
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
        move |sample: &Sample, reply| model.write().beats.measured(sample.clone(), reply),
    );
}

/// Starts a job that runs to its end, so that the driver has nothing to hold.
fn start<Held>(job: impl Future<Output = ()> + 'static) -> Option<Held> {
    spawn_local(job);
    None
}
