//! What the page and the workers do around the scheme.

use treblecross_engine::jobs::roster::Roster;
use treblecross_engine::jobs::{Reply, Request, Runner};
use treblecross_engine::nim::Helper;
use treblecross_engine::nim::octal::Octal;

use super::PLAIN;

/// Runs the `requests` and all their turns, with one helper.
fn replies(runner: &mut Runner, helper: &mut Helper, requests: Vec<Request>) -> Vec<Reply> {
    let mut replies = Vec::new();
    for request in requests {
        runner.run(request, &mut |reply| replies.push(reply));
    }
    while runner.is_busy() {
        let mut tasks = Vec::new();
        runner
            .turn(&mut |reply| replies.push(reply), &mut |member, task| tasks.push((member, task)));
        for (member, task) in tasks {
            runner.receive(member, helper.work(task));
        }
    }
    replies
}

#[test]
fn a_shared_sequence_comes_in_order_and_goes_on_after_a_gap() {
    let (mut runner, mut helper) = (Runner::default(), Helper::default());
    runner.join();
    let mut ask = |requests| replies(&mut runner, &mut helper, requests);
    let values = |first: usize, last: usize| Reply::Values(PLAIN[first..=last].to_vec());
    assert_eq!(ask(vec![Request::Ping]), [Reply::Done]);
    assert!(ask(vec![Request::Share(9_000)]) == [values(1, 9_000), Reply::Done]);
    let known = Request::Known(PLAIN[9_001..=20_000].to_vec());
    assert!(ask(vec![known, Request::Share(24_000)]) == [values(20_001, 24_000), Reply::Done]);
    assert_eq!(ask(vec![Request::Share(100)]), [Reply::Done]);
}

#[test]
fn a_long_sequence_of_any_game_comes_in_pieces() {
    let requests = vec![Request::Game(Octal::KAYLES), Request::Share(200_000)];
    let mut replies = replies(&mut Runner::default(), &mut Helper::default(), requests);
    assert_eq!(replies.pop(), Some(Reply::Done));
    assert!(replies.len() > 2);
    let values =
        |reply| if let Reply::Values(values) = reply { values } else { panic!("{reply:?}") };
    let values: Vec<_> = replies.into_iter().flat_map(values).collect();
    assert_eq!((values.len(), &values[..6]), (200_000, &[1, 2, 3, 1, 4, 3][..]));
}

#[test]
fn a_shared_sequence_stops_at_a_value_that_does_not_fit() {
    let known = Request::Known(crate::with_every_value(16));
    let requests = vec![known, Request::Share(140_000)];
    let replies = replies(&mut Runner::default(), &mut Helper::default(), requests);
    assert_eq!(replies, [Reply::Overflow((2 << 16) + 103)]);
}

fn links(roster: &mut Roster<usize>) -> Vec<(usize, usize)> {
    let mut links = Vec::new();
    roster.link(|&lead, &helper| links.push((lead, helper)));
    links
}

#[test]
fn helpers_are_linked_once_both_ends_listen_and_again_to_the_next_lead() {
    let mut roster = Roster::new(4);
    roster.start_workers(1 << 20, Ok::<_, ()>).unwrap();
    roster.heard(1);
    roster.heard(3);
    assert_eq!(links(&mut roster), []);
    roster.heard(0);
    assert_eq!(links(&mut roster), [(0, 1), (0, 3)]);
    assert!(!roster.remove(2));
    assert_eq!(links(&mut roster), []);

    assert!(roster.remove(0));
    assert_eq!(links(&mut roster), [(1, 3)]);
    assert!(roster.remove(1) && roster.remove(3));
    roster.start_workers(1 << 20, Ok::<_, ()>).unwrap();
    assert_eq!(roster.lead(), None, "those that failed are not replaced");
}

#[test]
fn a_run_gets_the_workers_that_it_is_worth_and_that_will_start() {
    let started = |limit: usize, boards: usize, possible: usize| {
        let mut roster = Roster::new(limit);
        roster.start_workers(boards, |id| if id < possible { Ok(id) } else { Err("no worker") })?;
        (0..40).for_each(|id| roster.heard(id));
        Ok(links(&mut roster).len() + 1)
    };
    assert_eq!(started(8, 10_000, 40), Ok(1));
    assert_eq!(started(8, 50_000, 40), Ok(3));
    assert_eq!(started(8, 1 << 20, 40), Ok(8));
    assert_eq!(started(8, 1 << 20, 2), Ok(2));
    assert_eq!(started(8, 1 << 20, 0), Err("no worker"));
}

#[test]
fn a_game_with_few_rare_heaps_gives_its_helpers_nothing() {
    let tasks = |code: &str| {
        let (mut runner, mut tasks) = (Runner::default(), 0);
        runner.join();
        for request in [Request::Game(code.parse().unwrap()), Request::Share(40_000)] {
            runner.run(request, &mut |_| {});
        }
        while runner.is_busy() {
            runner.turn(&mut |_| {}, &mut |_, _| tasks += 1);
        }
        tasks
    };
    assert_eq!((tasks("0.354"), tasks("0.6")), (0, 2));
}
