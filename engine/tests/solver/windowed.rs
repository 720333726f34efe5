//! Runs that forget the middle of the sequence. The true one needs millions of heaps before that
//! begins, so these go on from invented ones.

use fastrand::Rng;
use treblecross_engine::nim::octal::Octal;
use treblecross_engine::nim::{Snapshot, Split, Stop, Windowed};

use super::{PLAIN, count, next_value};

const WINDOW: usize = Windowed::LEAST_WINDOW;
const SPLIT: Split = Split { mask: 1, swapped: None };

/// Heaps whose values are odd, but for a few at the start, so that all that follow are odd too.
fn invented(len: usize) -> Vec<u16> {
    let mut rng = Rng::with_seed(8);
    let mut heaps: Vec<u16> = (0..len).map(|_| rng.u16(..256) | 1).collect();
    heaps[..3].fill(0);
    for _ in 0..200 {
        heaps[rng.usize(3..WINDOW)] = rng.u16(..256) & !1;
    }
    heaps
}

fn resume(heaps: &[u16], forgotten: usize, threads: usize) -> Option<Windowed> {
    let snapshot =
        Snapshot { game: None, window: WINDOW, kept: heaps.into(), forgotten, split: SPLIT };
    Windowed::resume(snapshot, count(threads))
}

fn advance(run: &mut Windowed, boards: usize) -> Result<Vec<u16>, Stop> {
    let (last, mut values) = (run.solver().last() + boards, Vec::new());
    while values.len() < boards {
        values.extend(run.advance(last)?);
    }
    Ok(values)
}

#[test]
fn it_starts_as_any_solver() {
    assert!(advance(&mut Windowed::new(None, count(2)), 24_000).unwrap() == PLAIN[1..]);
}

#[test]
fn it_forgets_the_middle_and_gives_the_values_of_the_whole() {
    let mut heaps = invented(4 * WINDOW);
    let mut run = resume(&heaps, 0, 3).unwrap();
    let values = advance(&mut run, 2_000).unwrap();
    let snapshot = run.snapshot();
    assert_eq!(snapshot.kept.len(), 2 * WINDOW + 4 + 2_000);
    assert_eq!(snapshot.kept.len() + snapshot.forgotten, heaps.len() + 2_000);

    let mut resumed = Windowed::resume(snapshot, count(1)).unwrap();
    let known = heaps.len();
    heaps.extend(values);
    heaps.extend(advance(&mut resumed, 100).unwrap());
    assert!(
        (known..heaps.len()).step_by(25).all(|heap| heaps[heap] == next_value(&heaps[2..heap]))
    );
}

#[test]
fn its_memory_does_not_grow_and_its_boards_pass_2_32() {
    let heaps = invented(2 * WINDOW + 3);
    let mut near = resume(&heaps, 1, 1).unwrap();
    let mut far = resume(&heaps, (1 << 32) - heaps.len() - 1_000, 2).unwrap();
    for _ in 0..10 {
        assert!(advance(&mut near, 1 << 16).unwrap() == advance(&mut far, 1 << 16).unwrap());
    }
    assert_eq!(far.solver().last(), (1 << 32) - 1_003 + 10 * (1 << 16));
    assert!(far.snapshot().kept.len() < heaps.len() + (1 << 18));
}

#[test]
fn it_stops_where_the_window_cannot_tell() {
    // No cut in the window has the rare value 2, but one in the forgotten middle might.
    let mut heaps = vec![1; 2 * WINDOW + 3];
    heaps[..3].fill(0);
    crate::break_period(&mut heaps, 9);
    let mut run = resume(&heaps, 5_000, 2).unwrap();
    let heap = heaps.len() + 5_000;
    assert_eq!(advance(&mut run, 10), Err(Stop::Unsettled(heap)));
    assert_eq!(run.solver().last(), heap - 3);

    let wider = run.widened(heap, count(1));
    assert!(*wider.snapshot().kept == heaps[..WINDOW] && wider.snapshot().window > heap);
}

#[test]
fn its_windows_grow_to_take_in_every_rare_heap() {
    let mut heaps = invented(4 * WINDOW);
    heaps[WINDOW + 10] = 2;
    let mut run = resume(&heaps, 0, 1).unwrap();
    let values = advance(&mut run, 10).unwrap();
    assert!(run.snapshot().window > WINDOW + 10 && run.snapshot().forgotten > 0);
    for value in values {
        assert_eq!(value, next_value(&heaps[2..]));
        heaps.push(value);
    }
}

#[test]
fn a_proved_period_goes_on_without_the_middle() {
    let (game, last) = (Some(Octal::KAYLES), 10_000_000);
    let mut run = Windowed::new(game, count(1));
    advance(&mut run, last).unwrap();
    assert!(run.snapshot().forgotten > 0);
    let mut resumed = Windowed::resume(run.snapshot(), count(1)).unwrap();
    advance(&mut resumed, 11 - (last - 71) % 12).unwrap();
    assert_eq!(advance(&mut resumed, 12).unwrap(), [7, 4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2]);
}

#[test]
fn a_state_that_no_run_has_is_refused() {
    let heaps = invented(2 * WINDOW + 3);
    assert!(resume(&heaps[1..], 1, 1).is_none());
    assert!(resume(&[0, 0], 0, 1).is_none());
    assert!(resume(&[&heaps[..], &[2]].concat(), 1, 1).is_none());
}
