use engine::game::{Level, Player};

use super::link;
use super::tab::Tab;
use crate::pages::play::model::{Complaint, Play};
use crate::shared::model::games::{Score, Tally};
use crate::shared::model::setup::{Agent, Opponent};
use crate::shared::model::store::InMemory;

/// A tab in which the person has just lost to Dr. No.
fn after_a_loss(storage: &InMemory) -> Tab {
    let mut tab = Tab::new(storage, 1);
    tab.follow(link("n=3&vs=perfect"));
    tab.act(|play| play.choose_side(Player::Second));
    tab.act(Play::reply);
    let free = (1..=3).find(|square| !tab.played().contains(square)).unwrap();
    tab.pick(&[free]);
    tab.act(Play::reply);
    assert!(tab.play.duel().is_lost());
    tab
}

#[test]
fn after_a_game_the_players_change_for_the_next_and_the_result_stands() {
    let storage = InMemory::default();
    let mut tab = after_a_loss(&storage);
    tab.act(|play| play.choose_side(Player::First));
    tab.act(|play| play.choose_opponent(Opponent::Human));
    tab.reload(&storage, 2);
    assert!(tab.play.duel().is_lost());
    assert_eq!(tab.play.duel().setup().agent(Player::First), Agent::DrNo);
    tab.act(Play::new_game);
    let setup = tab.play.duel().setup();
    assert_eq!((setup.you, setup.opponent), (Player::First, Opponent::Human));
}

#[test]
fn a_game_counts_once_against_its_level() {
    let storage = InMemory::default();
    let mut tab = after_a_loss(&storage);
    tab.act(Play::undo);
    tab.act(Play::redo);
    tab.reload(&storage, 2);
    tab.follow(link("n=9&moves=4,5&vs=easy"));
    tab.pick(&[6]);
    let none = Tally::default();
    let expected =
        [(Level::Easy, none), (Level::Medium, none), (Level::Perfect, Tally { won: 0, lost: 1 })];
    assert_eq!(Score::load(&tab.play.place.games.store).tallies(), expected);

    tab.act(Play::harder_game);
    assert_eq!(tab.play.duel().setup().opponent, Opponent::Computer(Level::Medium));
}

#[test]
fn a_board_at_random_is_another_and_can_be_won_from_ones_side() {
    for you in [1, 2] {
        let mut tab = Tab::new(&InMemory::default(), you);
        tab.follow(link(&format!("n=14&vs=perfect&you={you}")));
        for _ in 0..40 {
            let before = tab.play.position().size();
            tab.act(Play::another_board);
            assert_ne!(tab.play.position().size(), before);
            assert_eq!(tab.play.duel().analysis().mover_wins(), Some(you == 1));
        }
    }
}

#[test]
fn a_draft_is_what_is_shared_and_cancelling_it_restores_the_size() {
    let mut play = Tab::new(&InMemory::default(), 1).play;
    play.edit();
    play.screen.type_size("5".into());
    play.new_game();
    play.pick(2);
    assert_eq!(play.link_in_sight().setup.game.position().to_string(), ".X...");
    play.screen.type_size("five".into());
    play.new_game();
    assert!(matches!(play.screen.complaint(), Some(Complaint::Size(_))));
    play.screen.clear();
    assert_eq!((play.size_text().as_str(), play.screen.complaint()), ("14", None));
}
