//! The scheme, with every message's moment chosen by a seeded generator.

use std::collections::VecDeque;

use fastrand::Rng;
use treblecross_engine::jobs::{decode, encode};
use treblecross_engine::nim::{Helper, Solver, Task, Team, Threads, TooLarge};

use super::{PLAIN, count, next_value};

#[derive(Default)]
struct Post {
    helper: Helper,
    tasks: VecDeque<Task>,
    /// The chance that it answers a task in one turn of the lead's.
    pace: f32,
}

struct Run {
    solver: Solver,
    team: Team,
    posts: Vec<Post>,
    rng: Rng,
    reports: usize,
}

impl Run {
    fn new(known: &[u16], paces: &[f32], seed: u64) -> Self {
        let mut solver = Solver::new();
        solver.extend(&known[1..]);
        let (team, rng) = (Team::default(), Rng::with_seed(seed));
        let mut run = Self { solver, team, posts: Vec::new(), rng, reports: 0 };
        paces.iter().for_each(|&pace| run.join(pace));
        run
    }

    fn join(&mut self, pace: f32) {
        assert_eq!(self.team.join(), self.posts.len());
        self.posts.push(Post { pace, ..Post::default() });
    }

    /// Returns how many turns the lead took.
    fn solve_to(&mut self, board: usize) -> Result<usize, TooLarge> {
        let mut turns = 0;
        while self.solver.last() < board {
            let mut send = |member: usize, task| {
                self.posts[member].tasks.push_back(decode(&encode(&task)).unwrap());
            };
            self.team.advance(&mut self.solver, board, &mut send)?;
            turns += 1;
            for (member, post) in self.posts.iter_mut().enumerate() {
                if let Some(task) = post.tasks.pop_front_if(|_| self.rng.f32() < post.pace) {
                    let report = encode(&post.helper.work(task));
                    self.team.receive(member, decode(&report).unwrap());
                    self.reports += 1;
                }
            }
        }
        assert_eq!(self.solver.last(), board);
        Ok(turns)
    }

    fn is_right(&self) -> bool {
        PLAIN.starts_with(self.solver.values())
    }
}

const LAST: usize = 24_000;

#[test]
fn any_number_of_workers_gives_the_plain_values_and_shares_the_work() {
    for workers in [1, 2, 3, 8, 32] {
        let mut run = Run::new(&PLAIN[..8_000], &vec![1.0; workers - 1], 1);
        let turns = run.solve_to(LAST).unwrap();
        assert!(run.is_right(), "{workers} workers");
        // If the reports were of no use, the lead would take 500 turns of 32 heaps.
        assert!(turns < 140, "{workers} workers took {turns} turns");
        assert!(run.reports >= 30 * usize::from(workers > 1));
    }
}

#[test]
fn it_goes_on_after_pauses() {
    for workers in [1, 2, 3, 8] {
        let mut run = Run::new(&[0], &vec![0.7; workers - 1], 2);
        while run.solver.last() < LAST {
            let board = LAST.min(run.solver.last() + run.rng.usize(1..3_000));
            run.solve_to(board).unwrap();
            match run.rng.u8(..3) {
                // All the workers are ended, and new ones start from what was stored.
                0 => run = Run::new(run.solver.values(), &vec![0.7; workers - 1], run.rng.u64(..)),
                1 => run.solver.extend(&PLAIN[board + 1..=LAST.min(board + 100)]),
                _ => {}
            }
        }
        assert!(run.is_right(), "{workers} workers");
    }
}

#[test]
fn a_target_may_come_nearer_while_blocks_are_out() {
    let mut run = Run::new(&PLAIN[..10_000], &[1.0, 1.0], 3);
    let posts = &mut run.posts;
    let mut send = |member: usize, task| posts[member].tasks.push_back(task);
    run.team.advance(&mut run.solver, LAST, &mut send).unwrap();
    for board in [10_001, 10_100, 10_700, 12_000] {
        run.solve_to(board).unwrap();
    }
    assert!(run.is_right());
}

#[test]
fn dead_helpers_and_late_reports_cost_only_time() {
    for workers in [2, 3, 8] {
        let mut run = Run::new(&[0], &vec![1.0; workers - 1], 4);
        run.solve_to(7_000).unwrap();
        run.posts[0].pace = 0.0;
        run.solve_to(11_000).unwrap();
        assert_eq!(run.posts[0].tasks.len(), 2, "nothing more is sent to the dead");

        // Its reports come long after their heaps were settled, and under another split.
        run.posts[0].pace = 1.0;
        run.solve_to(14_000).unwrap();
        for post in &mut run.posts {
            post.pace = run.rng.f32() / 4.0;
        }
        run.solve_to(19_000).unwrap();
        run.posts.iter_mut().for_each(|post| post.pace = 0.0);
        run.solve_to(21_000).unwrap();
        run.join(1.0);
        run.solve_to(LAST).unwrap();
        assert!(run.is_right(), "{workers} workers");
    }
}

#[test]
fn threads_give_the_plain_values() {
    for workers in [1, 2, 3, 8] {
        let mut threads = Threads::new(Solver::new(), count(workers));
        for board in [5, 9_001, 9_002, LAST] {
            while threads.solver().last() < board {
                threads.advance(board).unwrap();
            }
            assert!(threads.solver().values() == &PLAIN[..=board], "{workers} threads");
        }
    }
}

/// The true sequence seldom outruns the candidates, and never tries the top bits or a poor mask.
#[test]
fn a_team_continues_any_sequence_by_the_recurrence() {
    let mut rng = Rng::with_seed(6);
    for seed in 0..24 {
        let palette: Vec<u16> =
            (0..rng.usize(1..120)).map(|_| rng.u16(..4096) >> rng.u16(..6)).collect();
        let mut invented = vec![0];
        invented.extend((0..rng.usize(2_000..9_000)).map(|_| palette[rng.usize(..palette.len())]));
        let mut run = Run::new(&invented, &vec![0.8; rng.usize(1..8)], seed);
        run.solve_to(invented.len() + 1_500).unwrap();
        let g = run.solver.values();
        assert!((invented.len()..g.len()).all(|n| g[n] == next_value(&g[..n])), "{seed}");
    }
}

/// Surveys see only the cuts with a part below 2^19. Here the others decide.
#[test]
fn cuts_out_of_a_surveys_reach_count() {
    // Under the mask 1, 3 is common, and 0 and 2 are rare.
    let mut invented = vec![3; 1_300_000];
    invented[0] = 0;
    crate::break_period(&mut invented, 11);
    // The only options 1 leave the rare 2. The only options 4 are of two common parts.
    invented[600_000] = 2;
    let mut with_two = invented.clone();
    with_two[600_000] = 1;
    with_two[650_000..650_300].fill(7);
    with_two[100] = 2;
    for (invented, least) in [(invented, 2), (with_two, 5)] {
        for paces in [&[][..], &[1.0, 1.0]] {
            let mut run = Run::new(&invented, paces, 7);
            run.solve_to(invented.len() + 40).unwrap();
            let g = run.solver.values();
            assert!((invented.len()..g.len()).all(|n| g[n] == next_value(&g[..n])));
            assert!(g[invented.len()] >= least, "{}", g[invented.len()]);
        }
    }
}
