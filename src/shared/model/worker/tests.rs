//! A worker's life, as the page follows it.

use crate::shared::model::worker::{Failure, Life};

const PATIENCE: usize = 25;

/// The failures that this many seconds of silence bring.
fn wait(life: &mut Life, seconds: usize) -> Vec<Failure> {
    (0..seconds).filter_map(|_| life.tick()).collect()
}

fn loaded() -> Life {
    let mut life = Life::default();
    life.loaded();
    life
}

#[test]
fn requests_wait_in_order_until_it_has_loaded() {
    let mut life = Life::default();
    assert_eq!((life.ask(vec![1], false), life.ask(vec![2], true)), (None, None));
    assert_eq!(life.loaded(), [[1], [2]]);
    assert_eq!(life.ask(vec![3], true), Some(vec![3]));
}

#[test]
fn a_download_may_take_any_time_but_may_not_stall() {
    let mut life = Life::default();
    for _ in 0..100 {
        assert_eq!(wait(&mut life, PATIENCE - 1), []);
        life.heard(false);
    }
    assert_eq!(wait(&mut life, 10 * PATIENCE), [Failure::Missing]);
}

#[test]
fn silence_is_a_failure_only_while_a_reply_is_owed() {
    let mut life = loaded();
    life.ask(vec![], false);
    assert_eq!(wait(&mut life, 10 * PATIENCE), []);

    life.ask(vec![], true);
    assert_eq!(wait(&mut life, PATIENCE - 1), []);
    life.heard(true);
    assert_eq!(wait(&mut life, 10 * PATIENCE), []);

    life.ask(vec![], true);
    life.ask(vec![], true);
    life.heard(true);
    assert_eq!(wait(&mut life, 10 * PATIENCE), [Failure::Silent]);
}

#[test]
fn an_error_is_a_crash_only_once_it_has_loaded() {
    assert_eq!(
        (Life::default().failure(), loaded().failure()),
        (Failure::Missing, Failure::Crashed)
    );
}
