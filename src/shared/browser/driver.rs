//! The one road of long work: the model says which job it wants, and a driver runs it and hands the
//! replies back. To cancel, pause or change a job, the model wants something else.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::worker::Worker;
use crate::shared::model::worker::{Failure, Job};

/// Calls `start` whenever another job is `wanted`, and holds what it returns while that job is. The
/// next `start` is handed it, to use again or to drop.
pub fn drive<K: PartialEq + 'static, G: 'static>(
    wanted: impl Fn() -> Option<K> + 'static,
    start: impl Fn(&K, Option<G>) -> Option<G> + 'static,
) {
    Effect::new(move |before: Option<Option<(K, Option<G>)>>| {
        let job = wanted()?;
        let held = match before.flatten() {
            Some((same, held)) if same == job => held,
            before => untrack(|| start(&job, before.and_then(|(_, held)| held))),
        };
        Some((job, held))
    });
}

/// Drives jobs that take one worker each. A worker that has finished its job takes the next. Any
/// other is ended, so that no late reply can pass for another job's.
///
/// `wanted` is also asked after each reply, so `hear` may change the model without notifying.
pub fn drive_worker<K: Clone + PartialEq + 'static, J: Job>(
    wanted: impl Fn() -> Option<K> + 'static,
    request: impl Fn(&K) -> J + 'static,
    hear: impl Fn(&K, Result<J::Reply, Failure>) + 'static,
) {
    let heard = Trigger::new();
    let hear = Rc::new(move |job: &K, reply| {
        hear(job, reply);
        heard.notify();
    });
    // No job is a key too, since an idle worker may outlast it.
    let key = move || {
        heard.track();
        Some(wanted())
    };
    drive(key, move |job, before: Option<Hired<K, J>>| {
        let idle = before.filter(|hired| hired.worker.is_idle());
        let Some(job) = job.clone() else { return idle.filter(|_| J::STANDS_BY) };
        match idle.map_or_else(|| Hired::start(job.clone(), hear.clone()), Ok) {
            Ok(hired) => {
                hired.worker.send(&request(&job));
                hired.job.replace(job);
                Some(hired)
            }
            Err(failure) => {
                let hear = hear.clone();
                spawn_local(async move { hear(&job, Err(failure)) });
                None
            }
        }
    });
}

/// A worker, and the job that its replies belong to.
struct Hired<K, J> {
    worker: Worker<J>,
    job: Rc<RefCell<K>>,
}

impl<K: Clone + 'static, J: Job> Hired<K, J> {
    fn start(
        job: K,
        hear: Rc<impl Fn(&K, Result<J::Reply, Failure>) + 'static>,
    ) -> Result<Self, Failure> {
        let job = Rc::new(RefCell::new(job));
        let current = job.clone();
        let worker = Worker::start(move |reply| {
            let job = current.borrow().clone();
            hear(&job, reply);
        })?;
        Ok(Self { worker, job })
    }
}
