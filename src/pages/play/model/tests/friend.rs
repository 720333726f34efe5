use engine::game::{Level, Player, Rules};

use super::link;
use super::tab::Tab;
use crate::pages::play::model::Play;
use crate::shared::model::address::Query;
use crate::shared::model::games::link::{Overlay, PlayLink};
use crate::shared::model::setup::Opponent;
use crate::shared::model::store::InMemory;

/// The link for the friend, after its journey as text.
fn sent(tab: &Tab) -> PlayLink {
    link(&Query::write(&tab.play.link_for_friend().unwrap().pairs()))
}

#[test]
fn each_answer_continues_one_game_on_each_side_even_in_one_browser() {
    let (hers, his) = (InMemory::default(), InMemory::default());
    for (storages, games) in [([&hers, &his], 1), ([&InMemory::default(); 2], 2)] {
        let (mut mover, mut other) = (Tab::new(storages[0], 1), Tab::new(storages[1], 2));
        mover.follow(link("n=14&vs=friend"));
        for square in [7, 1, 12, 11, 10] {
            assert_eq!(mover.play.link_for_friend(), None);
            mover.pick(&[square, 4]);
            assert_eq!(mover.played().last(), Some(&square), "one move a link");
            other.take_side(sent(&mover));
            std::mem::swap(&mut mover, &mut other);
        }
        assert!(mover.play.duel().is_lost() && other.play.duel().is_won());
        assert_eq!(mover.games(), vec![vec![7, 1, 12, 11, 10]; games]);
        assert_eq!(other.games(), mover.games());
    }
}

#[test]
fn an_old_link_leads_to_the_game_as_it_is_and_a_rematch_to_a_new_one() {
    let (mut bond, mut no) = (Tab::new(&InMemory::default(), 1), Tab::new(&InMemory::default(), 2));
    bond.follow(link("n=14&vs=friend"));
    bond.pick(&[7]);
    let first = sent(&bond);
    no.follow(first.clone());
    no.pick(&[1]);
    no.follow(first);
    assert_eq!(no.played(), [7, 1]);

    bond.act(|play| play.new_game());
    bond.pick(&[7]);
    no.follow(sent(&bond));
    no.pick(&[14]);
    assert_eq!(no.games(), [[7, 14], [7, 1]]);
}

#[test]
fn an_answer_written_by_hand_continues_the_game_too() {
    let mut tab = Tab::new(&InMemory::default(), 1);
    tab.follow(link("n=14&vs=friend"));
    tab.pick(&[7]);
    tab.follow(link("n=14&moves=7,1&vs=friend&you=1"));
    assert_eq!(tab.games(), [[7, 1]]);
}

/// Bond has sent square 7, and Dr. No has opened it.
fn after_the_first_link() -> (Tab, Tab) {
    let (mut bond, mut no) = (Tab::new(&InMemory::default(), 1), Tab::new(&InMemory::default(), 2));
    bond.follow(link("n=30&vs=friend"));
    bond.pick(&[7]);
    no.follow(sent(&bond));
    (bond, no)
}

#[test]
fn a_copied_link_is_the_friends_side_and_ones_own_link_leads_home() {
    let (mut bond, _) = after_the_first_link();
    assert_eq!(bond.play.link_to_share(), sent(&bond));
    let (link, id) = (sent(&bond), bond.play.place.id());
    bond.act(Play::new_game);
    bond.follow(link);
    assert_eq!((bond.play.place.id(), bond.play.duel().setup().you), (id, Player::First));
}

#[test]
fn dr_no_gets_a_game_of_his_own_and_the_friends_goes_on() {
    let (mut bond, mut no) = after_the_first_link();
    bond.act(|play| play.choose_opponent(Opponent::Computer(Level::Easy)));
    assert!(bond.played().is_empty() && bond.play.duel().setup().opponent.is_computer());
    no.pick(&[1]);
    bond.follow(sent(&no));
    assert_eq!(bond.games(), [[7, 1]]);
}

#[test]
fn other_rules_wait_and_the_answer_to_a_move_that_was_taken_back_makes_a_second_game() {
    let (mut bond, mut no) = after_the_first_link();
    bond.act(|play| play.set_overlay(Overlay::Full));
    bond.act(Play::undo);
    bond.pick(&[20]);
    no.act(Play::switch_rules);
    no.pick(&[1]);
    bond.follow(sent(&no));
    assert_eq!((bond.games(), no.games()), (vec![vec![7, 1], vec![20]], vec![vec![7, 1]]));
    assert_eq!(bond.play.overlay(), Overlay::Full);

    bond.act(Play::undo);
    bond.pick(&[25]);
    assert_eq!(bond.games(), [vec![7, 1], vec![20]], "an answered move stands");
    assert_eq!(no.play.duel().game().rules(), Rules::Classic);
    no.act(Play::new_game);
    assert_eq!(no.play.duel().game().rules(), Rules::Pro);
}

#[test]
fn two_answers_to_one_link_make_two_games_that_each_go_on() {
    let (mut bond, no) = after_the_first_link();
    let mut friends = [no, Tab::new(&InMemory::default(), 3)];
    friends[1].follow(sent(&bond));
    for (friend, squares) in friends.iter_mut().zip([[1, 13, 19], [30, 16, 22]]) {
        friend.pick(&squares[..1]);
        bond.follow(sent(friend));
        bond.pick(&squares[1..2]);
        friend.follow(sent(&bond));
        friend.pick(&squares[2..]);
    }
    for friend in friends.iter().chain(&friends) {
        bond.follow(sent(friend));
        assert_eq!((bond.played(), friend.games().len()), (friend.played(), 1));
    }
    assert_eq!(bond.games(), [[7, 30, 16, 22], [7, 1, 13, 19]]);
    assert_eq!(
        bond.list().iter().map(|game| game.details.parted).collect::<Vec<_>>(),
        [Some(2), None]
    );
}

#[test]
fn an_older_link_leaves_the_move_that_replaced_it() {
    let (mut bond, mut no) = after_the_first_link();
    no.pick(&[1]);
    let withdrawn = sent(&no);
    no.act(Play::undo);
    no.pick(&[20]);
    bond.follow(sent(&no));
    bond.follow(withdrawn);
    assert_eq!(bond.games(), [[7, 1], [7, 20]]);
}

#[test]
fn the_address_bar_gives_a_friend_their_side_and_its_owner_their_own() {
    let address = |tab: &Tab| link(&Query::write(&tab.play.link().pairs()));
    let (mut bond, mut no) = (after_the_first_link().0, Tab::new(&InMemory::default(), 2));
    for (hers, his) in [(1, 13), (19, 25)] {
        no.follow(address(&bond));
        no.pick(&[hers]);
        bond.follow(address(&no));
        bond.pick(&[his]);
    }
    let own = address(&bond);
    bond.act(Play::new_game);
    bond.follow(own);
    assert_eq!(
        (bond.games(), bond.play.duel().setup().you),
        (vec![vec![7, 1, 13, 19, 25]], Player::First)
    );
}

#[test]
fn a_friend_takes_over_only_a_copy_of_a_game_against_dr_no() {
    let mut tab = Tab::new(&InMemory::default(), 1);
    tab.pick(&[7]);
    tab.act(Play::reply);
    let (before, id) = (tab.play.duel().setup().clone(), tab.play.place.id());
    tab.act(|play| play.choose_opponent(Opponent::Friend));
    assert_eq!((tab.played(), &tab.list()[0].setup), (before.game.moves(), &before));
    tab.act(|play| play.choose_opponent(before.opponent));
    assert_eq!((tab.play.duel().setup(), tab.play.place.id()), (&before, id));
    assert!(tab.play.details().counts);
}
