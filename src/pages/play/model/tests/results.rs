//! A game's result is a fact, and where one is looking is not.

use engine::game::{Level, Outcome, Player, Rules};

use super::link;
use super::tab::Tab;
use crate::pages::play::model::{Lecture, Play};
use crate::shared::model::games::{Overlay, Score};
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
    Score::load(&tab.play.place.games.store).tallies().iter().map(|(_, tally)| tally.won).sum()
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

#[test]
fn rules_that_would_end_the_game_wait_for_the_next() {
    let mut tab = playing("n=14", &[3, 8, 13]);
    tab.act(Play::switch_rules);
    assert_eq!((results(&tab), tab.play.next_rules()), (vec![None], Rules::Pro));
}

#[test]
fn what_waits_for_the_next_game_applies_to_a_branch() {
    let mut tab = playing("n=14", &[7, 8, 9]);
    tab.act(Play::switch_rules);
    tab.act(|play| play.choose_opponent(Opponent::Computer(Level::Easy)));
    tab.act(|play| play.seek(0));
    tab.pick(&[1]);
    let setup = tab.play.duel().setup();
    assert_eq!((setup.game.rules(), setup.opponent), (Rules::Pro, Opponent::Computer(Level::Easy)));
    assert_eq!(results(&tab), [None, BOND_WON]);
}

#[test]
fn help_fades_a_step_at_a_time_and_only_a_win_that_names_no_square_counts() {
    let mut tab = playing("n=14&vs=perfect&nim=1", &[]);
    for (overlay, is_helped, total) in
        [(Overlay::Full, true, 0), (Overlay::Runs, false, 1), (Overlay::Off, false, 2)]
    {
        assert_eq!((tab.play.overlay(), tab.played()), (overlay, &[][..]));
        win(&mut tab);
        assert_eq!((tab.play.is_helped(), wins(&tab)), (is_helped, total));
        tab.act(Play::take_dare);
    }
    assert_eq!(tab.play.less_help(), None);

    for (stages, total) in [(1, 3), (2, 3)] {
        tab.act(Play::new_game);
        (0..stages).for_each(|_| tab.act(Play::ask_for_hint));
        win(&mut tab);
        assert_eq!(wins(&tab), total);
    }
}

#[test]
fn a_glance_at_the_marks_in_mid_game_outlasts_a_reload() {
    let storage = InMemory::default();
    let mut tab = Tab::new(&storage, 1);
    tab.pick(&[7]);
    tab.act(Play::switch_overlay);
    tab.act(Play::switch_overlay);
    tab.reload(&storage, 2);
    win(&mut tab);
    assert_eq!((tab.play.is_helped(), wins(&tab)), (true, 0));
}

#[test]
fn a_loss_leads_on_from_its_slip_or_to_the_side_that_had_the_win() {
    for (keys, moves, you) in
        [("n=14&moves=7,1,8,9", 2, Player::First), ("n=6&moves=1,4,2,3", 0, Player::Second)]
    {
        let mut tab = playing(&format!("{keys}&vs=perfect"), &[]);
        tab.act(Play::play_from_slip);
        assert_eq!(
            (tab.play.duel().game().moves().len(), tab.play.duel().setup().you),
            (moves, you)
        );
        win(&mut tab);
        tab.act(|play| play.seek(0));
        tab.act(Play::undo);
        assert!(tab.play.duel().is_lost(), "the lost game is kept");
    }
}

#[test]
fn a_lecture_walks_the_steps_of_help_and_the_runs_survive_their_switch() {
    let mut play = playing("n=14", &[]).play;
    let mut walk = |steps| {
        play.lecture_on(steps);
        play.lecture()
    };
    use Lecture::*;
    assert_eq!(
        [-1, 1, 1, 1, 1, 1, -1].map(&mut walk),
        [Bare, Shaded, Values, Sum, Moves, Moves, Sum]
    );
    play.switch_overlay();
    play.switch_overlay();
    assert_eq!(play.overlay(), Overlay::Runs);
}
