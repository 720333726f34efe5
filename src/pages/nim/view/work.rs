//! Doing the jobs that the model wants, in workers and in the database.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use engine::jobs::spectrum::{Reply, Request};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::database::{self, Wait};
use super::solver::Computation;
use super::storage::Storage;
use crate::pages::nim::model::{Explorer as Model, Inbox, OctalRun, Sample, Step};
use crate::platform::time::{self, Timer};
use crate::shared::browser::driver::{drive, drive_worker};
use crate::shared::model::worker::Failure;

/// The view must rest this long before its spectrum is computed.
const REST: Duration = Duration::from_millis(150);

/// The solver's workers, and what they have sent.
struct Solving {
    computation: Computation,
    inbox: Rc<RefCell<Inbox>>,
}

pub fn run_treblecross(model: RwSignal<Model>, storage: Storage) {
    let take_step = move |step: &Step, earlier: Option<Solving>| {
        // Workers that have filled one gap in the stored values wait, in case there is another.
        let idle = earlier.filter(|solving| solving.inbox.borrow().is_complete());
        match step.clone() {
            Step::Rest => None,
            Step::Survey => start(async move {
                let inventory = database::survey(Wait::Briefly).await;
                model.write().surveyed(inventory);
            }),
            Step::Read(indices) => start(async move {
                let records = database::read(indices.clone()).await;
                model.write().restored(indices.start, records);
            })
            .or(idle),
            Step::Compute { last, cores } => solve(model, storage, idle, last, cores),
        }
    };
    drive(move || Some(model.read().step()), take_step);

    let survey_late = move || async move {
        if let Some(inventory) = database::survey(Wait::ForEver).await {
            model.write().surveyed(Some(inventory));
            storage.save();
        }
    };
    drive(move || model.read().late_survey(), move |_, _| start::<()>(survey_late()));
}

fn solve(
    model: RwSignal<Model>,
    storage: Storage,
    idle: Option<Solving>,
    last: usize,
    cores: Option<usize>,
) -> Option<Solving> {
    let explorer = model.read();
    let known = &explorer.treblecross().all()[1..];
    let inbox = Inbox::new(known.len() + 1, last);
    if let Some(solving) = idle {
        solving.inbox.replace(inbox);
        solving.computation.go_on(known, last);
        return Some(solving);
    }
    let inbox = Rc::new(RefCell::new(inbox));
    let gathered = inbox.clone();
    let hear = move |heard: Result<Vec<u16>, Failure>| match heard {
        Ok(values) => {
            if let Some((first, values)) = gathered.borrow_mut().receive(&values, time::now()) {
                model.write().computed(None, first, &values, time::now());
                storage.save();
            }
        }
        Err(failure) => model.write().failed(None, failure),
    };
    match Computation::start(known, last, cores, hear) {
        Ok(computation) => Some(Solving { computation, inbox }),
        Err(failure) => start(async move { model.write().failed(None, failure) }),
    }
}

pub fn run_other_games(model: RwSignal<Model>) {
    let inbox = StoredValue::new(Inbox::new(1, 1));
    let request = move |&(OctalRun { game, last }, _): &(OctalRun, usize)| {
        let known = model.read().study().sequence().all().to_vec();
        inbox.set_value(Inbox::new(known.len(), last));
        Request::Octal { game, known, last }
    };
    let hear = move |&(OctalRun { game, .. }, _): &(OctalRun, usize), reply| match reply {
        Ok(Reply::Values(values)) => {
            if let Some((first, values)) = inbox.write_value().receive(&values, time::now()) {
                model.write().computed(Some(game), first, &values, time::now());
            }
        }
        Ok(Reply::Beat(_) | Reply::Done) => {}
        Ok(Reply::Overflow(heap)) => model.write().failed(Some(game), Failure::Overflow(heap)),
        Err(failure) => model.write().failed(Some(game), failure),
    };
    drive_worker(move || model.read().octal_job(), request, hear);

    let read = move |game| async move {
        let values = database::read_game(game).await.unwrap_or_default();
        model.write().restored_game(game, &values);
    };
    drive(move || model.read().unread_game(), move |&game, _| start::<()>(read(game)));

    let write = move |(game, last)| async move {
        let (values, kept) = model.read_untracked().game_to_store(game, last);
        database::write_game(game, &values, &kept).await;
        model.write().stored_game(game, last);
    };
    drive(move || model.read().unstored_game(), move |&job, _| start::<()>(write(job)));
}

pub fn measure_beats(model: RwSignal<Model>) {
    let wait = move |sample: &Sample, _| {
        let sample = sample.clone();
        Some(Timer::after(REST, move || model.write().rested_on(sample.clone())))
    };
    drive(move || model.read().unmeasured(), wait);
    drive_worker(
        move || model.read().beat_job(),
        move |sample| model.read().beat_request(sample),
        move |sample: &Sample, reply| model.write().measured(sample.clone(), reply),
    );
}

/// Starts a job that runs to its end, so that the driver has nothing to hold.
fn start<Held>(job: impl Future<Output = ()> + 'static) -> Option<Held> {
    spawn_local(job);
    None
}
