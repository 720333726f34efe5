//! A sample of each released format. Add samples; never change one.

use engine::game::{Level, Player, Rules};
use engine::nim::plain;

use super::links::follow;
use crate::pages::nim::model::record;
use crate::shared::model::games::{Overlay, PlayLink, read_version_1};
use crate::shared::model::language::read_language;
use crate::shared::model::setup::Opponent;
use crate::text::Language;

#[test]
fn released_links_keep_their_meaning() {
    for line in include_str!("../../tests/samples/links.txt").lines().skip(1) {
        let (old, meaning) = line.split_once(' ').unwrap();
        assert_eq!(follow(old).0.as_deref(), Some(meaning));
    }
}

#[test]
fn a_game_of_version_1_opens_whole() {
    let PlayLink { setup, overlay, .. } =
        read_version_1(include_str!("../../tests/samples/game-1.txt")).unwrap();
    assert_eq!(setup.game.position().to_string(), "..X...X....X........");
    assert_eq!(
        (setup.game.rules(), setup.game.played(), setup.game.ahead()),
        (Rules::Pro, &[7, 12][..], &[17][..])
    );
    assert_eq!(
        (overlay, setup.opponent, setup.you, setup.seed),
        (Overlay::Full, Opponent::Computer(Level::Perfect), Player::Second, Some(7))
    );
    assert_eq!(read_version_1("2:#/play?n=14"), None);
}

#[test]
fn a_language_of_version_1_opens() {
    assert_eq!(
        read_language(include_str!("../../tests/samples/language-1.txt")),
        Some(Language::Spanish)
    );
}

#[test]
fn values_of_version_1_open_whole() {
    let expected: Vec<u16> = plain::values(24)[1..].iter().map(|value| value.0).collect();
    assert_eq!(
        record::read(None, 1, include_bytes!("../../tests/samples/values-1.bin")),
        Some(expected)
    );
}

#[test]
fn any_damage_to_a_record_is_noticed() {
    let values: Vec<u16> = (0..50).map(|i| i * 37).collect();
    let bytes = record::write(None, 16_385, &values);
    assert_eq!(record::read(None, 16_385, &bytes), Some(values));
    assert_eq!(record::read(None, 1, &bytes), None);
    for bit in 0..8 * bytes.len() {
        let mut damaged = bytes.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(record::read(None, 16_385, &damaged), None);
        assert_eq!(record::read(None, 16_385, &bytes[..bit / 8]), None);
    }
}
