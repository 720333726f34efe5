//! Links of every page, through the readers that the pages call.

use engine::game::{Game, Player, Position, Rules};
use fastrand::Rng;

use crate::pages::learn::model::Step;
use crate::pages::missions::model::MissionsLink;
use crate::pages::nim::model::NimLink;
use crate::pages::table::model::TableLink;
use crate::shared::model::address::{Address, BadValue, Fragment, Frame, Page, Query};
use crate::shared::model::games::{Overlay, PlayLink};
use crate::shared::model::puzzles::PuzzleLink;
use crate::shared::model::setup::{Opponent, Setup};

fn read(page: Page, query: &Query, warning: &mut Option<BadValue>) -> Result<Address, BadValue> {
    Ok(match page {
        Page::PLAY if PlayLink::is_in(query) => PlayLink::read(query, warning)?.into(),
        Page::MISSIONS => MissionsLink::read(query)?.into(),
        Page::PUZZLE => PuzzleLink::read(query)?.into(),
        Page::LEARN => Step::read(query)?.map_or(page.into(), Address::from),
        Page::TABLE => TableLink::read(query)?.into(),
        Page::NIM => NimLink::read(query)?.into(),
        _ => page.into(),
    })
}

/// The link in the app's own words, unless it is refused, and the key that is complained of.
pub fn follow(fragment: &str) -> (Option<String>, Option<&'static str>) {
    let Fragment { page, query, frame, complaint } = Fragment::read(fragment);
    let mut warning = None;
    match query.and_then(|query| read(page, &query, &mut warning)) {
        Ok(address) => (Some(address.write(frame)), complaint.or(warning).map(|bad| bad.key)),
        Err(bad) => (None, Some(bad.key)),
    }
}

fn rewritten(fragment: &str) -> String {
    let (address, blamed) = follow(fragment);
    assert_eq!(blamed, None, "{fragment}");
    address.unwrap()
}

pub fn random_link(rng: &mut Rng) -> PlayLink {
    let size = if rng.u8(..20) == 0 { rng.usize(1..=2_000) } else { rng.usize(1..40) };
    let density = rng.choice([0, 0, 5, 40]).unwrap();
    let start = Position::new((0..size).map(|_| rng.u8(..100) < density).collect()).unwrap();
    let mut game = Game::new(start, rng.choice([Rules::Classic, Rules::Pro]).unwrap());
    for _ in 0..rng.usize(..30) {
        _ = game.play(rng.usize(1..=size));
    }
    game.seek(rng.usize(..12));
    let (opponent, you) = (rng.choice(Opponent::CHOICES).unwrap(), Player::after(rng.usize(..)));
    let setup = Setup { game, opponent, you, seed: rng.bool().then(|| rng.u64(..)) };
    let overlay = rng.choice([Overlay::Off, Overlay::Runs, Overlay::Full]).unwrap();
    PlayLink { setup, overlay, ..PlayLink::default() }
}

#[test]
fn any_game_survives_its_link() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..5_000 {
        let link = random_link(&mut rng);
        let text = Address::from(link.clone()).write(Frame::default());
        let mut warning = None;
        let again = PlayLink::read(&Fragment::read(&text).query.unwrap(), &mut warning);
        assert_eq!((again, warning), (Ok(link), None));
        assert!(
            !text.ends_with('.') && (text.contains("?n=") || text.contains("?from=")),
            "{text}"
        );
    }
}

#[test]
fn a_bad_value_is_blamed_on_its_key() {
    for (fragment, key) in [
        ("#/play?n=0", "n"),
        ("#/play?n=2001", "n"),
        ("#/play?n=5&from=..X", "n"),
        ("#/play?from=..o", "from"),
        ("#/play?rules=misere", "rules"),
        ("#/play?moves=4,4", "moves"),
        ("#/play?moves=4,,9", "moves"),
        ("#/play?moves=1e1", "moves"),
        ("#/play?moves=99999999999999999999", "moves"),
        ("#/play?rules=pro&moves=4,5", "moves"),
        ("#/play?moves=4&redo=4", "redo"),
        ("#/play?nim=2", "nim"),
        ("#/play?vs=blofeld", "vs"),
        ("#/play?you=3", "you"),
        ("#/table?n=13&n=1000000000000000001", "n"),
        ("#/table?start=-1", "start"),
        ("#/nim?upto=33554433", "upto"),
        ("#/nim?game=0.8", "game"),
        ("#/puzzle?day=2027-02-29", "day"),
        ("#/puzzle?level=cruel", "level"),
        ("#/missions?m=0", "m"),
        ("#/learn?step=99", "step"),
        ("#/nowhere", "#"),
    ] {
        assert_eq!(follow(fragment), (None, Some(key)), "{fragment}");
    }
    for (fragment, key) in [("#/play?from=X.X..&rules=pro", "rules"), ("#/nim?lang=fr", "lang")] {
        let (address, blamed) = follow(fragment);
        assert_eq!((address.is_some(), blamed), (true, Some(key)));
    }
}

#[test]
fn the_keys_of_a_game_survive_the_round_trip() {
    for fragment in [
        "#/play?n=14&rules=classic&moves=7&vs=friend&you=2&game=c0ffee",
        "#/play?from=..X..&rules=pro&nim=runs&vs=easy&embed=1&lang=es",
        "#/play?embed=1",
        "#/judge",
    ] {
        assert_eq!(rewritten(fragment), fragment);
    }
}

#[test]
fn a_mark_after_a_link_is_not_part_of_it_unless_it_is_a_square() {
    for link in
        ["#/play?n=9&vs=human", "#/play?n=9&moves=4", "#/table?n=13", "#/learn?lang=es", "#/judge"]
    {
        for mark in [".", ",", ").", ";"] {
            assert_eq!(rewritten(&format!("{link}{mark}")), rewritten(link));
        }
    }
    assert_eq!(rewritten("#/play?from=X..)"), "#/play?from=X..&rules=classic&vs=human");
}

#[test]
fn a_bad_value_of_a_new_key_is_named() {
    for (fragment, key) in [("#/play?nim=all", "nim"), ("#/table?embed=2", "embed")] {
        assert_eq!(follow(fragment).1, Some(key));
    }
}
