use engine::nim::octal::{Cycle, Octal};

use super::{finished, keys, opened, run};
use crate::pages::nim::model::{Finding, Inventory, NimLink, Phase, Step};
use crate::shared::model::address::Query;
use crate::shared::model::store::Store;

#[test]
fn a_search_ends_at_a_proof_or_when_its_effort_is_spent() {
    for (code, upto, period) in [
        ("0.77", 240, Some(12)),
        ("0.45", 1_037, Some(20)),
        ("0.127", 93_166, Some(4)),
        ("0.16", 509_621, Some(149_459)),
        ("0.6", 1 << 19, None),
        ("0.06", 1 << 17, None),
        ("0.376", 4_536_506, Some(4)),
    ] {
        let explorer = finished(&format!("game={code}"));
        let study = explorer.study();
        assert_eq!(keys(&explorer), format!("game={code}&upto={upto}"));
        assert_eq!((study.phase(), explorer.study().farther()), (Phase::Done, None), "{code}");
        assert_eq!(study.cycle().map(|cycle| cycle.period), period);
        assert_eq!((study.can_go_further(), study.is_slow()), (period.is_none(), code == "0.06"));
    }
}

#[test]
fn upto_is_obeyed_and_going_further_searches() {
    let mut explorer = finished("game=0.45&upto=1036");
    assert_eq!((explorer.study().cycle(), explorer.study().sequence().done()), (None, 1_036));
    explorer.study_mut().go_further();
    assert_eq!(keys(&explorer), "game=0.45");
    run(&mut explorer, usize::MAX);
    assert_eq!(explorer.study().cycle(), Some(Cycle { start: 498, period: 20 }));
}

#[test]
fn any_heap_is_looked_up_once_a_period_is_proved() {
    const FAR: u64 = 10u64.pow(18);
    let mut explorer = opened(&Store::in_memory(), "game=kayles&at=10^18");
    assert_eq!(explorer.study().finding(), Some((FAR, Finding::Coming)));
    run(&mut explorer, usize::MAX);
    assert_eq!(explorer.study().finding(), Some((FAR, Finding::Known(1))));
    assert_eq!(keys(&explorer), format!("game=0.77&upto=240&at={FAR}"));

    let mut plain = Vec::new();
    Octal::KAYLES.extend(&mut plain, 1_000).unwrap();
    for (heap, value) in (0..).zip(plain) {
        explorer.study_mut().look_up(heap);
        assert_eq!(explorer.study().finding(), Some((heap, Finding::Known(value))));
    }
    assert_eq!(
        finished("game=0.77&upto=166&at=1e18").study().finding(),
        Some((FAR, Finding::OutOfReach))
    );
    for bad in ["game=0.77&at=1000000000000000001", "at=1e18"] {
        assert_eq!(NimLink::read(&Query::read(bad)).unwrap_err().key, "at");
    }
}

#[test]
fn a_game_outlasts_a_look_at_another() {
    let mut explorer = finished("game=0.6&upto=5000&from=10&to=90");
    explorer.compare(Some(Octal::KAYLES));
    assert!(explorer.games().contains(&Some(Octal::OFFICERS)));
    explorer.compare(Some(Octal::OFFICERS));
    assert_eq!(
        (keys(&explorer).as_str(), explorer.study().step()),
        ("game=0.6&upto=5000&from=10&to=90", Step::Rest)
    );
}

#[test]
fn a_games_pause_target_and_values_are_there_at_the_next_visit() {
    let (store, game) = (Store::in_memory(), Some(Octal::OFFICERS));
    let mut explorer = opened(&store, "game=0.6&upto=2^25");
    run(&mut explorer, 20_000);
    assert_eq!(opened(&store, "").games().len(), 3, "a link is only shown");
    explorer.study_mut().paused = true;
    explorer.remember();
    let (study, mut stored) = (explorer.study(), Inventory::default());
    let records = study.storage.to_write(&stored, study.sequence().all());
    records.iter().for_each(|(index, values)| stored.add(*index, values.len()));

    let mut again = opened(&store, "");
    assert_eq!(again.games()[3], game);
    again.compare(game);
    again.study_mut().storage.surveyed(Some(stored));
    assert_eq!(again.study().step(), Step::Read(0..2));
    again.study_mut().restored(0, Some(records.into_iter().map(|record| record.1).collect()));
    assert_eq!((again.study().phase(), again.study().sequence().done()), (Phase::Paused, 20_000));
    assert_eq!(keys(&again), "game=0.6&upto=33554432&paused=1");
}

#[test]
fn two_tabs_keep_all_their_games_and_those_of_version_1() {
    let store = Store::in_memory();
    store.set("treblecross.octal-games", "1:0.6,4.7");
    let mut tabs = [opened(&store, ""), opened(&store, "")];
    for digit in 1..8 {
        let tab = &mut tabs[digit % 2];
        tab.code.type_in(format!("0.1{digit}"));
        let game = tab.typed_game();
        tab.compare(game);
        tab.remember();
    }
    let games = opened(&store, "").games();
    let codes: Vec<_> = games[3..].iter().flatten().map(Octal::to_string).collect();
    assert_eq!(codes.join(" "), "4.7 0.11 0.12 0.13 0.14 0.15 0.16 0.17");
    assert!(store.get("treblecross.octal-games").unwrap().starts_with("2:game=0.6\ngame=4.7\n"));
}

#[test]
fn a_run_that_has_gone_quiet_is_stalled() {
    let mut explorer = opened(&Store::in_memory(), "game=0.6&upto=9000");
    run(&mut explorer, 1_000);
    assert!(!explorer.study().is_stalled(2_000.0) && explorer.study().is_stalled(6_000.0));
}
