use engine::game::{Idea, Player, Rules, Win};

use crate::pages::missions::model::{Help, Mission, MissionRun, MissionState, MissionsLink};
use crate::shared::model::address::{Address, Query};
use crate::shared::model::duel::Duel;
use crate::shared::model::games::PlayLink;
use crate::shared::model::loss::Loss;
use crate::shared::model::picture::{Cell, Mark};
use crate::shared::model::progress::{Series, Solved};
use crate::shared::model::store::Store;
use crate::tests::attempts::{lose, win};
use crate::tests::search::{Search, runs_of};

fn open(store: &Store, number: u32) -> MissionRun {
    MissionRun::open(store.clone(), Mission::new(number).unwrap())
}

fn take_the_winning_side(run: &mut MissionRun) {
    let first_wins = !run.attempt.duel().analysis().winning.is_empty();
    run.choose(if first_wins { Player::First } else { Player::Second });
}

fn marked(run: &MissionRun) -> Option<usize> {
    let is_marked = |cell: &Cell| cell.winning || cell.mark == Some(Mark::Advised);
    run.picture().cells.iter().position(is_marked).map(|place| place + 1)
}

fn states(store: &Store) -> Vec<MissionState> {
    let won = Solved::load(store, Series::MISSIONS);
    Mission::all().map(|mission| mission.state(&won)).collect()
}

#[test]
fn every_mission_can_be_won_and_each_win_unlocks_the_next() {
    let store = Store::in_memory();
    for (done, mission) in Mission::all().enumerate() {
        let mut expected = vec![MissionState::Done; done];
        expected.push(MissionState::Open);
        expected.resize(Mission::COUNT as usize, MissionState::Locked);
        assert_eq!(states(&store), expected);
        let mut run = MissionRun::open(store.clone(), mission);
        take_the_winning_side(&mut run);
        win(&mut run.attempt);
    }
    assert_eq!(states(&store), [MissionState::Done; 13]);
}

#[test]
fn after_one_loss_the_marks_or_the_hints_win_every_mission() {
    for (mission, chance) in Mission::all().flat_map(|mission| (0..20).map(move |c| (mission, c))) {
        let mut run = MissionRun::open(Store::in_memory(), mission);
        assert!(!run.offers_hints());
        lose(&mut run.attempt);
        run.retry();
        take_the_winning_side(&mut run);
        run.attempt.reply(chance);
        while !run.attempt.duel().is_over() {
            if run.offers_hints() {
                assert_eq!(marked(&run), None);
                (0..3).for_each(|_| run.attempt.ask_for_hint());
            }
            run.attempt.pick(marked(&run).unwrap());
            run.attempt.reply(chance);
        }
        assert!(run.attempt.duel().is_won(), "{mission:?}");
    }
}

#[test]
fn the_later_missions_are_hardly_won_by_luck() {
    let mut search = Search::default();
    for (number, most) in [(8, 0.04), (9, 0.03), (10, 0.03), (11, 0.03), (12, 0.005), (13, 0.002)] {
        let mission = Mission::new(number).unwrap();
        let runs = runs_of(&mission.start());
        let luck = match mission.offers_choice() {
            true => (search.luck(&runs) + search.luck_going_second(&runs)) / 2.0,
            false => search.luck(&runs),
        };
        println!("mission {number}: {:.2}%", luck * 100.0);
        assert!(0.0 < luck && luck < most, "mission {number}: {luck}");
    }
}

#[test]
fn the_boards_are_those_that_the_briefings_describe() {
    let runs: Vec<_> = Mission::all().skip(1).map(|mission| runs_of(&mission.start())).collect();
    let described: [&[usize]; 12] = [
        &[1],
        &[5],
        &[11],
        &[13],
        &[4, 9],
        &[7, 7],
        &[5, 11],
        &[2, 5, 9],
        &[5, 6, 7],
        &[14],
        &[22],
        &[34],
    ];
    assert_eq!(runs, described);
    assert_eq!(Mission::new(1).unwrap().start().completions(), [8]);
}

#[test]
fn the_help_fades_once_nim_values_are_in() {
    let help: Vec<_> = Mission::all().filter(|m| m.uses_values()).map(Mission::help).collect();
    assert!(help.is_sorted_by(|earlier, later| earlier >= later));
    assert_eq!((help[0], help[help.len() - 1]), (Help::Values, Help::Bare));
}

#[test]
fn a_loss_names_the_moment_at_which_it_went_wrong() {
    let loss = |number, you, first: Option<usize>| {
        let mut run = open(&Store::in_memory(), number);
        run.choose(you);
        if let Some(square) = first {
            run.attempt.pick(square);
            assert_eq!(Loss::of(run.attempt.duel()), None);
        }
        lose(&mut run.attempt);
        Loss::of(run.attempt.duel()).unwrap()
    };
    // Each is the mission that such a loss leads to.
    for (number, square, idea) in [
        (1, 12, "triple"),
        (2, 4, "triple"),
        (3, 4, "last-square"),
        (6, 2, "equal-runs"),
        (11, 1, "equal-values"),
    ] {
        let loss = loss(number, Player::First, Some(square));
        assert_eq!((loss.slip().unwrap().square, loss.idea()), (square, (idea, number)));
    }
    // Its sum can also be won by pairs, which is the simpler idea.
    assert_eq!(loss(9, Player::First, Some(1)).idea(), ("equal-values", 11));
    assert_eq!(loss(7, Player::First, None), Loss::Side(Player::First));
    assert_eq!(loss(7, Player::First, None).idea(), ("side", 7));
    assert_eq!(loss(10, Player::Second, None), Loss::Side(Player::Second));
}

#[test]
fn the_hint_on_twins_leaves_two_equal_runs() {
    let start = Mission::new(6).unwrap().start();
    assert_eq!(Win::of(&start, Rules::Classic).unwrap().idea, Idea::EqualRuns);
    let mut run = open(&Store::in_memory(), 6);
    (0..3).for_each(|_| run.attempt.ask_for_hint());
    assert_eq!(runs_of(&start.toggled(marked(&run).unwrap())), [4, 4]);
}

#[test]
fn the_link_to_a_mission_holds_the_game_that_was_lost() {
    let keys = "n=9&rules=classic&moves=5,1,6,7&vs=easy";
    let game = PlayLink::read(&Query::read(keys), &mut None).unwrap();
    let loss = Loss::of(&Duel::new(game.setup.clone())).unwrap();
    assert_eq!(loss.slip().unwrap().position.to_string(), "X...X....");
    let address = loss.training(game.clone());
    let link = MissionsLink::read(&Query::read(&Query::write(&address.pairs))).unwrap();
    assert_eq!(link, MissionsLink { mission: Mission::new(2), game: Some(game) });
    assert_eq!(Address::from(link), address);
}

#[test]
fn the_side_is_chosen_once_a_game() {
    let mut run = open(&Store::in_memory(), 7);
    assert!(run.is_choosing());
    run.choose(Player::Second);
    run.choose(Player::First);
    assert!(!run.is_choosing() && run.attempt.duel().computer_is_due());
    run.retry();
    assert!(run.is_choosing());
    run.attempt.pick(1);
    assert!(!run.is_choosing());

    let mut run = open(&Store::in_memory(), 11);
    run.choose(Player::Second);
    assert_eq!(run.attempt.duel().setup().you, Player::First);
}

#[test]
fn an_unfinished_game_is_taken_up_and_a_finished_one_is_set_again() {
    let store = Store::in_memory();
    let mut run = open(&store, 12);
    run.choose(Player::Second);
    run.attempt.reply(1);
    assert_eq!(open(&store, 12).attempt.duel(), run.attempt.duel());
    win(&mut run.attempt);
    assert!(open(&store, 12).is_choosing());
    assert_eq!(
        states(&store)[10..],
        [MissionState::Locked, MissionState::Done, MissionState::Open]
    );
}

#[test]
fn links_name_a_mission_or_what_is_wrong() {
    for mission in Mission::all() {
        let keys = Query::write(&Address::from(mission).pairs);
        assert_eq!(MissionsLink::read(&Query::read(&keys)).unwrap().mission, Some(mission));
    }
    assert_eq!(MissionsLink::read(&Query::read("")), Ok(MissionsLink::default()));
    for bad in ["0", "14", "x", "-1", "1e30"] {
        assert_eq!(MissionsLink::read(&Query::read(&format!("m={bad}"))).unwrap_err().key, "m");
    }
}
