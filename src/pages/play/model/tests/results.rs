//! A game's result is a fact, and where one is looking is not.

use engine::game::{Level, Outcome, Player, Rules};

use super::link;
use super::tab::Tab;
use crate::pages::play::model::Play;
use crate::shared::model::games::Score;
use crate::shared::model::setup::Opponent;
use crate::shared::model::store::InMemory;

const BOND_WON: Option<Outcome> = Some(Outcome::Won(Player::First));

fn playing(keys: &str, squares: &[usize]) -> Tab {
    let mut tab = Tab::new(&InMemory::default(), 1);
    tab.follow(link(keys));
    tab.pick(squares);
    tab
}

fn results(tab: &Tab) -> Vec<Option<Outcome>> {
    tab.play.place.games.played().map(|game| game.setup.result()).collect()
}

fn wins(tab: &Tab) -> u32 {
    Score::load(&tab.play.place.games.store).0.iter().map(|(_, tally)| tally.won).sum()
}

fn win(tab: &mut Tab) {
    while !tab.play.duel().is_over() {
        tab.act(Play::reply);
        tab.pick(&[tab.play.duel().analysis().winning[0]]);
    }
    assert!(tab.play.duel().is_won());
}

#[test]
fn playing_on_from_inside_a_finished_game_makes_another() {
    let mut tab = playing("n=14", &[7, 8, 9]);
    tab.act(Play::undo);
    tab.pick(&[9]);
    assert_eq!(results(&tab), [BOND_WON], "the same move again is the same game");
    tab.act(|play| play.seek(0));
    tab.pick(&[1]);
    assert_eq!(tab.games(), [vec![1], vec![7, 8, 9]]);
    assert_eq!(results(&tab), [None, BOND_WON]);
}

#[test]
fn inside_a_finished_game_the_players_and_the_rules_wait_for_the_next() {
    let mut tab = playing("n=5&rules=pro&vs=easy", &[3]);
    tab.act(Play::switch_rules);
    assert!(tab.play.duel().is_won());
    tab.act(Play::undo);
    tab.act(|play| play.choose_opponent(Opponent::Human));
    tab.act(Play::new_game);
    assert_eq!(results(&tab), [BOND_WON]);
    let setup = tab.play.duel().setup();
    assert_eq!((setup.game.rules(), setup.opponent), (Rules::Classic, Opponent::Human));
}

#[test]
fn a_win_counts_only_if_that_level_made_all_its_moves() {
    let mut tab = playing("n=12&vs=perfect", &[1]);
    tab.act(Play::reply);
    tab.act(|play| play.seek(1));
    tab.pick(&[2, 3]);
    assert_eq!((tab.play.duel().is_won(), wins(&tab)), (true, 0));

    tab.follow(link("n=12&vs=easy&you=2"));
    tab.act(Play::reply);
    tab.act(|play| play.choose_opponent(Opponent::Computer(Level::Perfect)));
    win(&mut tab);
    assert_eq!(wins(&tab), 0);

    tab.act(Play::new_game);
    win(&mut tab);
    assert_eq!(wins(&tab), 1);
}

#[test]
fn one_win_in_two_tabs_counts_once() {
    for moves_before in [0, 1] {
        let storage = InMemory::default();
        let mut first = Tab::new(&storage, 1);
        first.act(|play| play.choose_opponent(Opponent::Computer(Level::Perfect)));
        first.pick(&[7][..moves_before]);
        let mut second = Tab::new(&storage, 2);
        win(&mut first);
        win(&mut second);
        assert_eq!((wins(&first), wins(&second)), (1, 1));
    }
}

#[test]
fn new_game_with_an_empty_size_field_keeps_the_size() {
    let mut tab = playing("n=9", &[5]);
    tab.act(|play| play.screen.type_size(String::new()));
    tab.act(Play::new_game);
    assert_eq!((tab.played(), tab.play.size_text().as_str()), (&[][..], "9"));
}
