//! A sample of each released format. Add samples; never change one.

use treblecross::game::{Level, Player, Rules};
use treblecross::nim::plain;
use treblecross::ui::Language;
use treblecross::ui::link::Link;
use treblecross::ui::storage::{record, saved};

#[test]
fn released_links_keep_their_meaning() {
    for line in include_str!("samples/links.txt").lines().skip(1) {
        let (old, meaning) = line.split_once(' ').unwrap();
        let link = Link::read(old);
        assert_eq!(link.route.unwrap().write(link.language), meaning);
    }
}

#[test]
fn a_game_of_version_1_opens_whole() {
    let setup = saved::read_game(include_str!("samples/game-1.txt")).unwrap();
    assert_eq!(setup.game.position().to_string(), "..X...X....X........");
    assert_eq!(
        (setup.game.rules(), setup.game.played(), setup.game.ahead()),
        (Rules::Pro, &[7, 12][..], &[17][..])
    );
    assert_eq!(
        (setup.overlay, setup.computer, setup.you, setup.seed),
        (true, Some(Level::Perfect), Player::Second, Some(7))
    );
    assert_eq!(saved::read_game("2:#/play?n=14"), None);
}

#[test]
fn a_language_of_version_1_opens() {
    assert_eq!(
        saved::read_language(include_str!("samples/language-1.txt")),
        Some(Language::Spanish)
    );
}

#[test]
fn values_of_version_1_open_whole() {
    let expected: Vec<u16> = plain::values(24)[1..].iter().map(|value| value.0).collect();
    assert_eq!(record::read(1, include_bytes!("samples/values-1.bin")), Some(expected));
}
