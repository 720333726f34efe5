//! No way of moving about loses a game.

use super::link;
use super::tab::Tab;
use crate::pages::play::model::Play;
use crate::shared::model::games::MOST_GAMES;
use crate::shared::model::games::link::Overlay;
use crate::shared::model::store::{Backend, InMemory};

fn in_mid_game() -> (InMemory, Tab) {
    let storage = InMemory::default();
    let mut tab = Tab::new(&storage, 1);
    tab.follow(link("n=30"));
    tab.pick(&[1, 5]);
    (storage, tab)
}

#[test]
fn back_leads_to_the_game_as_it_is_now() {
    let (_, mut tab) = in_mid_game();
    tab.leave();
    tab.menu_play();
    tab.pick(&[9, 13]);
    tab.go(-2);
    assert_eq!(tab.played(), [1, 5, 9, 13]);
    tab.pick(&[17]);
    assert_eq!(tab.games(), [[1, 5, 9, 13, 17]]);
}

#[test]
fn a_board_from_elsewhere_becomes_a_game_at_the_first_move_and_not_before() {
    let (_, mut tab) = in_mid_game();
    tab.follow(link("n=9&vs=perfect&you=2"));
    tab.act(Play::reply);
    tab.act(|play| play.set_overlay(Overlay::Full));
    assert!(tab.play.place.is_from_link());
    tab.menu_play();
    assert_eq!((tab.played(), tab.play.overlay()), (&[1, 5][..], Overlay::Off));

    tab.follow(link("n=20&moves=4"));
    tab.pick(&[10]);
    assert!(!tab.play.place.is_from_link());
    assert_eq!(tab.games(), [[4, 10], [1, 5]]);
}

#[test]
fn undo_after_a_new_game_survives_a_reload() {
    let (storage, mut tab) = in_mid_game();
    tab.act(Play::new_game);
    tab.act(Play::new_game);
    tab.reload(&storage, 2);
    assert!(tab.played().is_empty());
    tab.act(Play::undo);
    assert_eq!(tab.played(), [1, 5]);
    assert_eq!(Tab::new(&storage, 3).played(), [1, 5]);
    tab.act(Play::redo);
    assert_eq!((tab.played(), tab.games()), (&[][..], vec![vec![1, 5]]));
}

#[test]
fn a_tab_that_is_behind_leaves_the_newer_moves_alone() {
    let changes: [fn(&mut Play); 5] = [
        |play| play.set_overlay(Overlay::Full),
        Play::undo,
        Play::switch_rules,
        Play::new_game,
        |play| play.pick(9),
    ];
    for change in changes {
        let (storage, mut first) = in_mid_game();
        Tab::new(&storage, 2).pick(&[9, 13]);
        first.act(change);
        assert_eq!(first.games(), [[1, 5, 9, 13]]);
    }
}

#[test]
fn tabs_that_go_different_ways_keep_both() {
    let (storage, mut first) = in_mid_game();
    let mut second = Tab::new(&storage, 2);
    second.pick(&[9]);
    first.pick(&[20]);
    second.pick(&[13]);
    first.pick(&[25]);
    assert_eq!(first.games(), [[1, 5, 20, 25], [1, 5, 9, 13]]);
}

#[test]
fn a_tab_that_was_behind_still_cannot_cut_the_newer_moves() {
    let (storage, mut first) = in_mid_game();
    Tab::new(&storage, 2).pick(&[9, 13]);
    first.act(Play::undo);
    first.pick(&[20]);
    assert_eq!(first.games(), [vec![1, 20], vec![1, 5, 9, 13]]);
}

#[test]
fn the_last_fifty_are_kept_and_empty_boards_push_none_out() {
    let (_, mut tab) = in_mid_game();
    for square in 1..=MOST_GAMES + 5 {
        tab.follow(link("n=99"));
        tab.pick(&[square]);
    }
    for size in 100..200 {
        tab.act(|play| play.screen.type_size(size.to_string()));
        tab.act(Play::new_game);
    }
    let expected: Vec<_> = (6..=MOST_GAMES + 5).rev().map(|square| vec![square]).collect();
    assert_eq!(tab.games(), expected);
}

#[test]
fn a_deleted_game_comes_back_byte_for_byte_and_to_the_board_if_it_was_there() {
    let (storage, mut tab) = in_mid_game();
    tab.follow(link("n=14&moves=7,8&vs=easy"));
    tab.pick(&[9]);
    tab.act(Play::switch_rules);
    let texts = || storage.keys().iter().map(|key| storage.get(key).unwrap()).collect::<String>();
    let before = texts();
    assert!(["unscored", "next-rules", "number"].iter().all(|key| before.contains(key)));
    for (place, meanwhile) in [(0, &[1, 5][..]), (1, &[7, 8, 9])] {
        let deleted = tab.play.delete(tab.list()[place].details.id).unwrap();
        assert_eq!((tab.played(), tab.games()), (meanwhile, vec![meanwhile.to_vec()]));
        tab.act(|play| play.restore(&deleted));
        assert_eq!((tab.played(), texts()), (&[7, 8, 9][..], before.clone()));
    }
}
