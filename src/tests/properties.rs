//! What each reader promises for any bytes at all: no panic, and what it accepts, it can write
//! and read again.

use engine::game::judge::{Format, Line};
use engine::game::{Position, notation};
use engine::number;

use super::links::{follow, random_link};
use crate::pages::judge::model::Comparison;
use crate::pages::nim::model::record;
use crate::shared::model::games::{Details, GameId, Saved, read_version_1};
use crate::shared::model::judging::{Desk, Input};
use crate::shared::model::language::read_language;

pub fn numbers(bytes: &[u8]) {
    if let Ok(number) = number::read_big(&String::from_utf8_lossy(bytes)) {
        assert_eq!(number::read_big(&number.to_string()), Ok(number));
    }
}

pub fn positions(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let mut desk = Desk::default();
    desk.choose(Format::Uva10561);
    desk.load(Input::new(&text).unwrap());
    desk.work(|| true);
    let cases = desk.report().map(|it| (0..it.cases()).map(|index| it.case(index)).collect());
    let cases: Vec<Line> = cases.unwrap_or_default();
    let is_stray = |c: char| c.is_control() && !"\t\r\n".contains(c);
    assert!(!text.contains(is_stray) || cases.iter().any(|case| case.position.is_err()));
    let positions = cases.into_iter().flat_map(|case| case.position);
    for position in positions.chain(notation::read(&text)).filter(Position::fits_the_board) {
        assert_eq!(notation::read(&position.to_string()), Ok(position));
    }
}

/// Any text ends in a refusal or in an answer for each case, in any format.
pub fn judges(bytes: &[u8]) {
    let Some(input) = Input::new(&String::from_utf8_lossy(bytes)) else { return };
    for format in Format::ALL.map(Some).into_iter().chain([None]) {
        let mut desk = Desk::default();
        if let Some(format) = format {
            desk.choose(format);
        }
        desk.replace(input.clone());
        desk.hand_in();
        desk.work(|| true);
        let Some(report) = desk.report() else { continue };
        let lines = if report.format == Format::Uva10561 { 2 } else { 1 };
        assert_eq!(report.output.lines().count(), lines * report.cases());
        assert_eq!(report.output.matches("INVALID").count(), report.invalid());
        assert_eq!(Comparison::of(&report, &report.output), Comparison::Same);
        _ = Comparison::of(&report, input.text());
    }
}

pub fn links(bytes: &[u8]) {
    let (address, blamed) = follow(&String::from_utf8_lossy(bytes));
    assert!(address.is_some() || blamed.is_some());
    if let Some(address) = address {
        assert_eq!(follow(&address), (Some(address), None));
    }
}

pub fn stored(bytes: &[u8]) {
    let (text, id) = (String::from_utf8_lossy(bytes), GameId::read("c0ffee").unwrap());
    _ = (read_language(&text), read_version_1(&text));
    if let Some(saved) = Saved::read(id, &text) {
        assert_eq!(Saved::read(id, &saved.write()), Some(saved));
    }
    if let Some(values) = record::read(None, 1, bytes) {
        assert_eq!(record::write(None, 1, &values), bytes);
    }
}

#[test]
fn any_game_survives_storage() {
    let (mut rng, id) = (fastrand::Rng::with_seed(1), GameId::read("c0ffee").unwrap());
    for _ in 0..5_000 {
        let link = random_link(&mut rng);
        let saved =
            Saved { details: Details::new(id, &link.setup, link.overlay), setup: link.setup };
        assert_eq!(Saved::read(id, &saved.write()), Some(saved));
    }
}
