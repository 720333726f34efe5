//! Properties of the stored game of version 2.

use engine::game::{Game, Player, Position, Rules};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use proptest::{collection, option};

use super::*;
use crate::shared::model::setup::{Opponent, Setup};

fn rules() -> impl Strategy<Value = Rules> {
    select(&[Rules::Classic, Rules::Pro][..])
}

fn side() -> impl Strategy<Value = Player> {
    (0..2usize).prop_map(Player::after)
}

fn opponent() -> impl Strategy<Value = Opponent> {
    select(Opponent::CHOICES.to_vec())
}

prop_compose! {
    fn setup()(
        size in 1..90usize,
        crosses in collection::vec(0..90usize, 0..3),
        tries in collection::vec(0..90usize, 0..20),
        played in 0..20usize,
        (rules, opponent, you, seed) in (rules(), opponent(), side(), any::<Option<u64>>()),
    ) -> Setup {
        let empty = Position::empty(size).unwrap();
        let start = crosses.iter().fold(empty, |start, cross| start.toggled(cross % size + 1));
        let mut game = Game::new(start, rules);
        tries.iter().for_each(|square| _ = game.play(square % size + 1));
        game.seek(played);
        Setup { game, opponent, you, seed }
    }
}

prop_compose! {
    fn saved()(
        setup in setup(),
        (stamp, moved, counts, previous, number) in any::<(u64, bool, bool, Option<u32>, u32)>(),
        overlay in select(&[Overlay::Off, Overlay::Runs, Overlay::Full][..]),
        (opponent, you, rules) in (option::of(opponent()), option::of(side()), option::of(rules())),
        (helped, parted, linked) in any::<(bool, Option<usize>, Option<u32>)>(),
        unscored in option::of(select(Unscored::ALL.to_vec())),
    ) -> Saved {
        let (id, previous, next) = (GameId(1), previous.map(GameId), NextGame { opponent, you, rules });
        let details =
            Details { id, stamp, overlay, moved, counts, previous, next, unscored, number, helped, parted, linked: linked.map(GameId) };
        Saved { setup, details }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_saved_game_is_read_as_it_was_written(saved in saved()) {
        prop_assert_eq!(Saved::read(GameId(1), &saved.write()), Some(saved));
    }

    #[test]
    fn a_damaged_text_is_refused_or_is_a_game_that_can_be_stored_again(
        saved in saved(),
        (from, length) in (0..200usize, 0..12usize),
        noise in collection::vec(select(&['0', '9', '&', '=', ',', ':', '%', 'X', '.', 'é'][..]), 0..4),
    ) {
        let mut text = saved.write();
        let from = from % text.len();
        text.replace_range(from..text.len().min(from + length), &String::from_iter(noise));
        if let Some(read) = Saved::read(GameId(1), &text) {
            prop_assert_eq!(Saved::read(GameId(1), &read.write()), Some(read));
        }
    }
}
