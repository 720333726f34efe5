//! Links, and what is there when a person comes back.

use engine::nim::Solver;
use engine::nim::octal::{BadCode, Octal};

use super::tab::{Database, Tab, link};
use crate::pages::nim::model::published::{Figure, LAST_RARE_BOARD};
use crate::pages::nim::model::{Explorer, Finding, NimLink, Phase};
use crate::shared::model::address::{Cause, Query};
use crate::shared::model::store::Store;

#[test]
fn every_key_is_shown_and_written_back() {
    for keys in [
        "upto=10000",
        "upto=9000&from=100&to=700&at=356&fold=5.3935&by=heaps&cores=3",
        "game=0.77&upto=500&from=60&to=120&fold=12",
        "upto=70000&paused=1",
    ] {
        assert_eq!(Tab::finished(keys).keys(), keys);
    }
    assert_eq!(Tab::finished("at=20000").keys(), "upto=20000&at=20000");
    assert_eq!(Tab::finished("upto=100&from=95&to=900").keys(), "upto=100&from=81&to=101");
    assert_eq!(Tab::finished("game=.070").keys(), "game=0.07&upto=240");
}

#[test]
fn a_bad_value_names_its_key() {
    for keys in
        ["game=0.8", "game=0.77&upto=33554433", "from=9&to=9", "fold=1.9", "by=x", "cores=0"]
    {
        let bad = NimLink::read(&Query::read(keys)).unwrap_err();
        assert!(keys.rsplit('&').next().unwrap().starts_with(bad.key), "{keys}");
    }
    let bad = NimLink::read(&Query::read("game=skittles")).unwrap_err();
    assert_eq!(bad.cause, Cause::NotACode(BadCode::NoPoint));
}

#[test]
fn the_menu_leads_back_to_what_was_computed() {
    let (store, mut database) = (Store::in_memory(), Database::default());
    Tab::open(&store, "upto=2^17&cores=1").finish(&mut database);

    let untouched = Explorer::new(store.clone());
    assert_eq!((untouched.link(), untouched.started), (link("upto=2^17&cores=1"), false));
    let mut tab = Tab::open(&store, "");
    tab.explorer.study_mut().look_up(65_536);
    assert_eq!(tab.explorer.study().finding(), Some((65_536, Finding::Coming)));
    tab.finish(&mut database);
    assert_eq!(tab.explorer.study().finding(), Some((65_536, Finding::Known(320))));
    assert_eq!(tab.computed, []);
}

#[test]
fn a_stored_board_is_found_from_a_shorter_run() {
    let (store, mut database) = (Store::in_memory(), Database::default());
    Tab::open(&store, "upto=2^17").finish(&mut database);
    let mut tab = Tab::open(&store, "upto=25");
    tab.finish(&mut database);
    assert_eq!(tab.explorer.study().farther(), Some(1 << 17));
    tab.explorer.study_mut().look_up(200_000);
    assert_eq!(tab.explorer.study().finding(), Some((200_000, Finding::Missing)));
    tab.explorer.study_mut().look_up(65_536);
    tab.finish(&mut database);
    assert_eq!((tab.keys().as_str(), tab.computed.len()), ("upto=131072&at=65536", 0));
}

#[test]
fn a_pause_survives_a_reload_and_a_return_but_not_a_plain_link() {
    let (store, mut database) = (Store::in_memory(), Database::default());
    let mut tab = Tab::open(&store, "upto=2^17");
    tab.run_until(73_728, &mut database);
    tab.explorer.study_mut().paused = true;
    tab.explorer.remember();
    tab.explorer.open(&link("upto=2^17"));
    assert_eq!(tab.explorer.study().phase(), Phase::Paused);

    for keys in [&tab.keys(), ""] {
        let mut again = Tab::open(&store, keys);
        again.finish(&mut database);
        let study = again.explorer.study();
        assert_eq!((study.phase(), study.sequence().done()), (Phase::Paused, 73_728));
    }
    assert_eq!(Tab::open(&store, "upto=2^17").explorer.study().phase(), Phase::Running);
}

#[test]
fn comparing_leaves_treblecross_as_it_was() {
    let mut tab = Tab::finished("upto=5000&from=10&to=90&by=heaps");
    tab.explorer.compare(Some(Octal::KAYLES));
    assert_eq!((tab.keys().as_str(), tab.explorer.numbering().shift()), ("game=0.77&by=heaps", 0));
    tab.explorer.compare(None);
    assert_eq!(
        (tab.keys().as_str(), tab.explorer.numbering().shift()),
        ("upto=5000&from=10&to=90&by=heaps", 2)
    );
}

#[test]
fn a_figure_is_ticked_once_it_is_reproduced_and_stays_so() {
    let (store, mut database) = (Store::in_memory(), Database::default());
    let ticked = || {
        let explorer = Explorer::new(store.clone());
        Figure::ALL
            .into_iter()
            .filter(|&figure| explorer.reproduced.has(figure))
            .collect::<Vec<_>>()
    };
    Tab::open(&store, "upto=23").finish(&mut database);
    Tab::open(&store, "game=0.77&upto=166").finish(&mut database);
    Tab::open(&store, "game=0.771").finish(&mut database);
    assert_eq!(ticked(), []);

    let mut tabs =
        ["upto=24", "game=0.77&upto=167", "game=0.07"].map(|keys| Tab::open(&store, keys));
    for tab in &mut tabs {
        tab.finish(&mut database);
    }
    assert_eq!(ticked(), [Figure::FirstValues, Figure::Kayles, Figure::Dawson]);
}

/// Samples of the stored formats. Add to them; never change one.
#[test]
fn texts_of_version_1_open_and_others_count_as_not_there() {
    let store = Store::in_memory();
    store.set("treblecross.explorer", "1:upto=524288&from=5&to=900&by=heaps&paused=1");
    store.set("treblecross.reproduced", "1:last-rare,kayles");
    let explorer = Explorer::new(store.clone());
    assert_eq!(explorer.link(), link("upto=2^19&from=5&to=900&by=heaps&paused=1"));
    assert!(explorer.reproduced.has(Figure::LastRare) && !explorer.reproduced.has(Figure::Dawson));

    for text in ["2:upto=5", "1:upto=0", "1:game=0.77", ""] {
        store.set("treblecross.explorer", text);
        assert_eq!(Tab::open(&store, "").keys(), "upto=10000");
    }
}

#[test]
#[ignore = "computes six million boards"]
fn the_last_rare_board_is_reproduced() {
    let mut explorer = Explorer::new(Store::in_memory());
    let link = Figure::LastRare.link().unwrap();
    explorer.open(&link);
    let mut solver = Solver::new();
    solver.solve_to(link.upto.unwrap()).unwrap();
    explorer.tell(None, |study| study.computed(0, &solver.values()[..LAST_RARE_BOARD], 0.0));
    assert!(!explorer.reproduced.has(Figure::LastRare));
    explorer.tell(None, |study| study.computed(0, solver.values(), 0.0));
    assert!(explorer.reproduced.has(Figure::LastRare));
    let (split, rare) = explorer.study_of(None).unwrap().sequence().rare();
    assert_eq!((split.mask, rare.count), (0x7b8, 22_473));
}

#[test]
fn a_refused_code_or_period_stays_to_be_mended_and_its_message_goes_with_it() {
    let explorer = &mut Tab::finished("upto=100").explorer;
    explorer.code.type_in("0.9".into());
    assert_eq!(explorer.typed_game(), None);
    assert_eq!(
        (explorer.study().game(), explorer.code.problem),
        (None, Some(BadCode::NotOctal('9')))
    );
    explorer.compare(Some(Octal::KAYLES));
    assert_eq!((explorer.code.text.as_str(), explorer.code.problem), ("0.77", None));

    let study = explorer.study_mut();
    study.tuning.type_in("1".into());
    study.tuning.submit('.');
    assert!(
        study.tuning.typed.as_ref().unwrap().problem.is_some() && study.tuning.period.is_none()
    );
    study.tuning.type_in("12".into());
    assert!(study.tuning.typed.as_ref().unwrap().problem.is_none());
    study.tuning.submit('.');
    assert_eq!((study.tuning.typed.as_ref(), study.tuning.period), (None, "12".parse().ok()));
}
