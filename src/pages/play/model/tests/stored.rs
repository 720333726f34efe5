//! The stored formats, and storage that fails. Add samples; never change one.

use engine::game::Player;

use super::link;
use super::tab::Tab;
use crate::shared::model::games::link::Overlay;
use crate::shared::model::games::{GameId, Saved, Score};
use crate::shared::model::setup::Opponent;
use crate::shared::model::store::tests::Fillable;
use crate::shared::model::store::{Backend, InMemory, Store};

const GAME_1: &str = include_str!("../../../../../tests/samples/game-1.txt");
const GAME_2: &str = include_str!("../../../../../tests/samples/game-2.txt");

#[test]
fn the_game_of_version_1_becomes_one_of_the_persons_games_whole_and_once() {
    let storage = Fillable::default();
    for is_full in [true, false, false] {
        storage.set_full(false);
        storage.set("treblecross.game", GAME_1);
        storage.set_full(is_full);
        let tab = Tab::new(&storage, 1);
        assert_eq!(tab.play.link(), link(GAME_1.split_once('?').unwrap().1));
        assert_eq!(tab.games(), [[7, 12, 17]]);
        assert_eq!(storage.get("treblecross.game").is_some(), is_full);
    }
}

#[test]
fn a_game_of_version_2_opens_whole() {
    let game = Saved::read(GameId(1), GAME_2).unwrap();
    assert_eq!(game.setup, link(GAME_1.split_once('?').unwrap().1).setup);
    assert_eq!(game.write(), GAME_2);
    let game = game.details;
    assert_eq!((game.stamp, game.overlay, game.moved, game.counts), (7, Overlay::Runs, true, true));
    assert_eq!(game.previous, Some(GameId(0xc0ffee)));
    assert_eq!((game.next.opponent, game.next.you), (Some(Opponent::Friend), Some(Player::First)));
}

#[test]
fn a_score_of_version_1_opens() {
    let store = Store::in_memory();
    store.set("treblecross.score", include_str!("../../../../../tests/samples/score-1.txt"));
    assert_eq!(
        Score::load(&store).tallies().map(|(_, it)| (it.won, it.lost)),
        [(3, 0), (2, 5), (0, 11)]
    );
}

#[test]
fn what_cannot_be_read_is_passed_over_and_left_alone() {
    let storage = InMemory::default();
    let strangers = ["3:9:n=5", "2:9:n=0", "2:x:n=5", "2:9:", ""];
    for (i, text) in strangers.into_iter().enumerate() {
        storage.set(&format!("treblecross.game.{i}"), text);
    }
    let mut tab = Tab::new(&storage, 1);
    tab.pick(&[7]);
    assert_eq!((tab.games(), storage.keys().len()), (vec![vec![7]], strangers.len() + 1));
}

#[test]
fn full_storage_is_noticed_and_loses_nothing_while_the_address_lasts() {
    let storage = Fillable::default();
    let mut tab = Tab::new(&storage, 1);
    tab.follow(link("n=30"));
    tab.pick(&[1]);
    storage.set_full(true);
    tab.pick(&[5]);
    tab.menu_play();
    assert!(tab.play.place.games.store.has_refused(""));
    tab.reload(&storage, 2);
    tab.pick(&[9]);
    assert_eq!((tab.games(), tab.play.details().unscored), (vec![vec![1, 5, 9]], None));

    storage.set_full(false);
    tab.follow(link("n=9"));
    tab.pick(&[5]);
    assert!(!tab.play.place.games.store.has_refused(""));
    assert_eq!(Tab::new(&storage, 3).games()[..2], [vec![5], vec![1, 5, 9]]);
}
