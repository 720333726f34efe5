//! Runs that forget the middle of the sequence. The true one needs millions of heaps before that
//! begins, so these go on from invented ones.

use fastrand::Rng;
use treblecross_engine::nim::{Snapshot, Split, Stop, Windowed};

use super::{PLAIN, count, next_value};

const WINDOW: usize = Windowed::LEAST_WINDOW;
const SPLIT: Split = Split { mask: 1 };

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
    let snapshot = Snapshot { window: WINDOW, kept: heaps.into(), forgotten, split: SPLIT };
    Windowed::resume(snapshot, count(threads))
}

fn advance(run: &mut Windowed, boards: usize) -> Result<Vec<u16>, Stop> {
    run.advance(run.last_board() + boards).map(<[u16]>::to_vec)
}

#[test]
fn it_starts_as_any_solver() {
    assert!(Windowed::new(count(2)).advance(24_000).unwrap() == &PLAIN[1..]);
}

#[test]
fn it_forgets_the_middle_and_gives_the_values_of_the_whole() {
    let mut heaps = invented(4 * WINDOW);
    let mut run = resume(&heaps, 0, 3).unwrap();
    let values = advance(&mut run, 2_000).unwrap();
    let snapshot = run.snapshot();
    assert_eq!(snapshot.kept.len(), 2 * WINDOW + 3 + 2_000);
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
    assert_eq!(far.last_board(), (1 << 32) - 1_003 + 10 * (1 << 16));
    assert!(far.snapshot().kept.len() < heaps.len() + (1 << 18));
}

#[test]
fn it_stops_where_the_window_cannot_tell() {
    // No cut in the window has the rare value 2, but one in the forgotten middle might.
    let mut heaps = vec![1; 2 * WINDOW + 3];
    heaps[..3].fill(0);
    let mut run = resume(&heaps, 5_000, 2).unwrap();
    let board = run.last_board() + 1;
    assert_eq!(advance(&mut run, 10), Err(Stop::Unsettled { board }));
    assert_eq!(run.last_board(), board - 1);

    // A rare heap past the window would be needed for ever.
    let mut heaps = invented(4 * WINDOW);
    heaps[WINDOW + 10] = 2;
    let board = heaps.len() - 2;
    assert_eq!(advance(&mut resume(&heaps, 0, 1).unwrap(), 10), Err(Stop::Unsettled { board }));
}

#[test]
fn a_state_that_no_run_has_is_refused() {
    let heaps = invented(2 * WINDOW + 3);
    assert!(resume(&heaps[1..], 1, 1).is_none());
    assert!(resume(&[0, 0], 0, 1).is_none());
    assert!(resume(&[0, 0, 0, 4096], 0, 1).is_none());
    assert!(resume(&[&heaps[..], &[2]].concat(), 1, 1).is_none());
}
