//! Two tabs wander at random through moves, links, Back, Forward and reloads. What was played is
//! noted on the side, with no regard to how the model tells games apart.

use engine::game::{Game, Outcome, Player};
use fastrand::Rng;

use super::link;
use super::tab::Tab;
use crate::pages::play::model::Play;
use crate::shared::model::games::link::Overlay;
use crate::shared::model::games::{Saved, Score};
use crate::shared::model::setup::{Opponent, Setup};
use crate::shared::model::store::InMemory;

fn has_all_of(game: &Game, line: &Game) -> bool {
    game.start() == line.start() && game.moves().starts_with(line.moves())
}

/// One step that makes no move.
fn wander(tab: &mut Tab, other: &Tab, storage: &InMemory, rng: &mut Rng) {
    let size = rng.choice([5, 7, 9, 20, 25]).unwrap();
    let fresh = format!("n={size}&vs={}", rng.choice(["human", "easy", "perfect"]).unwrap());
    match rng.u8(..18) {
        0 => tab.follow(link(&fresh)),
        1 => tab.follow(link(&format!("{fresh}&moves=3"))),
        2 => tab.follow(other.play.link()),
        3 => tab.leave(),
        4 => tab.menu_play(),
        5 | 6 => tab.go(-rng.isize(1..4)),
        7 => tab.go(1),
        8 => tab.reload(storage, rng.u64(..)),
        _ if !tab.is_on_play() => tab.menu_play(),
        9 => tab.act(Play::new_game),
        10 | 11 => tab.act(Play::undo),
        12 => tab.act(Play::redo),
        13 => tab.act(|play| play.set_overlay(rng.choice([Overlay::Off, Overlay::Full]).unwrap())),
        14 if rng.bool() => tab.act(|play| play.choose_side(Player::after(rng.usize(..)))),
        14 => tab.act(|play| play.choose_opponent(Opponent::CHOICES[rng.usize(..5)])),
        15 | 16 => tab.act(|play| play.seek(rng.usize(..5))),
        _ => {
            if let Some(game) = rng.choice(tab.list()) {
                tab.act(|play| play.reopen(game.details.id));
            }
        }
    }
}

/// A step that may give up the moves ahead of the board. Says whether it made a move.
fn go_on(tab: &mut Tab, rng: &mut Rng) -> bool {
    let before = tab.played().to_vec();
    match rng.u8(..8) {
        0 => tab.act(Play::switch_rules),
        1 if tab.play.duel().setup().opponent.is_computer() => tab.act(Play::forget_ahead),
        _ => tab.pick(&[rng.usize(tab.play.position().squares())]),
    }
    tab.played() != before
}

/// The game up to and with move `number`, and against whom.
fn up_to(setup: &Setup, number: usize) -> (usize, Vec<usize>, Opponent) {
    (setup.game.start().size(), setup.game.moves()[..number].to_vec(), setup.opponent)
}

/// What the walk knows of results and of the score.
#[derive(Default)]
struct Ledger {
    finished: Vec<Saved>,
    /// The moves that the computer made itself.
    replies: Vec<(usize, Vec<usize>, Opponent)>,
    scored: u32,
}

impl Ledger {
    fn check(&mut self, play: &Play, games: &[Saved]) {
        let fact =
            |game: &Saved| (game.details.id, game.setup.game.moves().to_vec(), game.setup.result());
        for game in &self.finished {
            assert!(games.iter().any(|now| fact(now) == fact(game)), "{game:?} lost its result");
        }
        let tallies = Score::load(&play.place.games.store).tallies();
        let scored = tallies.iter().map(|(_, tally)| tally.won + tally.lost).sum();
        if scored != self.scored {
            let setup = play.duel().setup();
            assert!(scored == self.scored + 1 && matches!(setup.result(), Some(Outcome::Won(_))));
            assert!(
                self.finished.iter().all(|game| Some(game.details.id) != play.place.id()),
                "scored twice"
            );
            for earlier in 0..setup.game.moves().len() {
                let is_his = self.replies.contains(&up_to(setup, earlier + 1));
                assert!(is_his || setup.is_here(Player::after(earlier)), "{setup:?} was rigged");
            }
        }
        self.scored = scored;
        self.finished =
            games.iter().filter(|game| game.setup.result().is_some()).cloned().collect();
    }
}

#[test]
fn every_game_that_was_moved_in_can_be_reached_with_all_its_moves_and_its_result() {
    let (mut most_games, mut scored) = (0, 0);
    for seed in 0..60 {
        let (mut rng, storage) = (Rng::with_seed(seed), InMemory::default());
        let (mut tab, mut other) =
            (Tab::new(&storage, rng.u64(..)), Tab::new(&storage, rng.u64(..)));
        let (mut lines, mut ledger) = (Vec::<Game>::new(), Ledger::default());
        for step in 0..250 {
            if rng.u8(..4) == 0 {
                std::mem::swap(&mut tab, &mut other);
            }
            let before = tab.play.duel().game().clone();
            if !tab.is_on_play() || rng.bool() {
                wander(&mut tab, &other, &storage, &mut rng);
            } else if tab.play.duel().computer_is_due() {
                tab.act(Play::reply);
                ledger.replies.push(up_to(tab.play.duel().setup(), tab.played().len()));
                lines.extend(
                    tab.play
                        .place
                        .id()
                        .and(Some(tab.play.duel().game().clone()))
                        .filter(|game| lines.iter().any(|line| has_all_of(game, line))),
                );
            } else {
                let has_moved = go_on(&mut tab, &mut rng);
                // Playing on from an earlier move gives up the moves that one sees ahead.
                let after = tab.play.duel().game();
                // But not those that the other tab shows.
                let is_shown = |line: &Game| {
                    let shown = &other.play;
                    shown.place.id().is_some()
                        && shown.details().moved
                        && has_all_of(shown.duel().game(), line)
                };
                lines.retain(|line| {
                    !has_all_of(&before, line) || has_all_of(after, line) || is_shown(line)
                });
                lines.extend(has_moved.then(|| after.clone()));
            }

            other.hear();
            let games = tab.list();
            most_games = most_games.max(games.len());
            ledger.check(&tab.play, &games);
            for line in &lines {
                let kept = games.iter().any(|game| has_all_of(&game.setup.game, line));
                assert!(kept, "seed {seed}, step {step}: {:?} is lost", line.moves());
            }
        }
        scored += ledger.scored;
        for game in tab.list() {
            tab.act(|play| play.reopen(game.details.id));
            assert_eq!(*tab.play.duel().setup(), game.setup, "seed {seed}");
        }
    }
    assert!(most_games > 20 && scored > 20, "the walk makes many games, and ends many");
}
