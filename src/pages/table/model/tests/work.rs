//! What the worker is asked for, and when it is stopped.

use engine::jobs::Reply;

use super::{ask, open, run, settle, wanted};
use crate::shared::model::worker::Failure;

#[test]
fn the_chosen_column_comes_first_and_the_others_follow() {
    let mut table = open("n=900&n=600&n=800&n=700&column=800");
    for n in [800, 700, 600, 900] {
        assert_eq!(wanted(&table), Some(n));
        run(&mut table, n);
    }
    assert_eq!((table.job(), table.progress()), (None, None));
}

#[test]
fn work_gives_way_to_the_trasto_and_only_short_work_comes_back_unasked() {
    let mut table = open("n=1e7");
    assert_eq!(wanted(&table), Some(10_000_000));
    for n in [600, 700, 700] {
        ask(&mut table, &n.to_string());
        assert_eq!(wanted(&table), Some(n));
    }
    run(&mut table, 700);
    settle(&mut table);
    assert!(table.column(600).unwrap().is_complete() && table.is_stopped(10_000_000));
    table.finish(10_000_000);
    assert_eq!(wanted(&table), Some(10_000_000));
}

#[test]
fn cancelling_or_removing_a_column_ends_the_worker() {
    let mut table = open("n=600&n=700");
    assert_eq!(wanted(&table), Some(700));
    table.remove(700);
    assert_eq!(wanted(&table), Some(600));
    table.cancel();
    table.hear(Ok(Reply::Done));
    assert_eq!(table.job(), None);
    assert!(table.is_stopped(600));
}

#[test]
fn a_failure_shows_while_it_keeps_a_column_from_its_numbers() {
    let mut idle = open("");
    idle.hear(Err(Failure::Missing));
    assert_eq!(idle.failure(), None);

    let mut table = open("n=600");
    table.hear(Err(Failure::Crashed));
    table.choose(3);
    assert_eq!(table.job(), None);
    assert_eq!(table.failure(), Some(Failure::Crashed));
    table.retry();
    assert_eq!((wanted(&table), table.failure()), (Some(600), None));
    table.hear(Err(Failure::Silent));
    table.remove(600);
    assert_eq!(table.failure(), None);
}
