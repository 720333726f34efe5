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
fn past_the_limit_only_the_oldest_finished_games_go_and_empty_boards_push_none_out() {
    let storage = InMemory::default();
    for stamp in 1..=MOST_GAMES {
        let moves = if stamp % 2 == 0 { "1,2,3" } else { "1" };
        storage.set(
            &format!("treblecross.game.{stamp:x}"),
            &format!("2:{stamp}:n=9&moves={moves}&moved=1"),
        );
    }
    let mut tab = Tab::new(&storage, 1);
    for size in 100..125 {
        tab.act(|play| play.screen.type_size(size.to_string()));
        tab.act(Play::new_game);
        tab.pick(&[1][..usize::from(size < 102)]);
    }
    let stamps: Vec<_> = tab.list().iter().rev().map(|game| game.details.stamp).collect();
    assert_eq!((stamps.len(), &stamps[..4]), (MOST_GAMES, &[1, 3, 5, 6][..]));
}

#[test]
fn what_a_tab_shows_outlasts_another_way_in_another_tab() {
    let line = [1, 31, 4, 16, 7, 26];
    // The first tab hears of it at once, or only on its return, or has been unloaded meanwhile.
    for way in 0..3 {
        let storage = InMemory::default();
        let mut first = Tab::new(&storage, 1);
        first.follow(link("n=40"));
        first.pick(&line);
        let mut second = Tab::new(&storage, 2);
        second.act(|play| play.seek(2));
        second.pick(&[40]);
        match way {
            0 => first.hear(),
            1 => first.leave(),
            _ => first.reload(&storage, 3),
        }
        first.go(if way == 1 { -1 } else { 0 });
        assert_eq!(
            (first.played(), first.games()),
            (&line[..], vec![vec![1, 31, 40], line.into()])
        );
        assert_eq!(first.play.details().parted, Some(3));
    }
}

#[test]
fn an_idle_tab_follows_and_leaves_dr_nos_answer_to_the_other() {
    let storage = InMemory::default();
    let mut first = Tab::new(&storage, 1);
    first.follow(link("n=40&vs=easy"));
    first.pick(&[1]);
    first.act(Play::reply);
    let mut second = Tab::new(&storage, 2);
    first.pick(&[first.play.duel().analysis().runs[0].first]);
    second.hear();
    assert_eq!(second.played().len(), 2);
    first.act(Play::reply);
    second.hear();
    assert_eq!((second.played(), second.games().len()), (first.played(), 1));
}

#[test]
fn two_writes_at_one_moment_keep_both_moves() {
    let (storage, mut first) = in_mid_game();
    let (key, mut second) = (storage.keys().remove(0), Tab::new(&storage, 2));
    let before = storage.get(&key).unwrap();
    first.pick(&[9]);
    storage.set(&key, &before);
    second.pick(&[20]);
    first.hear();
    let mut games = first.games();
    games.sort();
    assert_eq!(games, [[1, 5, 9], [1, 5, 20]]);
}

#[test]
fn ones_own_game_keeps_its_values_when_it_is_reopened_from_a_link() {
    let (_, mut tab) = in_mid_game();
    tab.act(|play| play.set_overlay(Overlay::Runs));
    let id = tab.play.place.id().unwrap();
    tab.follow(link("n=9"));
    tab.act(|play| play.reopen(id));
    assert_eq!(tab.play.overlay(), Overlay::Runs);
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
