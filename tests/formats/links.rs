use fastrand::Rng;
use treblecross::game::{Game, Player, Position, Rules};
use treblecross::ui::Language;
use treblecross::ui::link::{Link, Route, Setup};
use treblecross::ui::storage::{record, saved};

fn random_setup(rng: &mut Rng) -> Setup {
    let size = if rng.u8(..20) == 0 { rng.usize(1..=2_000) } else { rng.usize(1..40) };
    let density = rng.choice([0, 0, 5, 40]).unwrap();
    let start = Position::new((0..size).map(|_| rng.u8(..100) < density).collect()).unwrap();
    let mut game = Game::new(start, rng.choice([Rules::Classic, Rules::Pro]).unwrap());
    for _ in 0..rng.usize(..30) {
        _ = game.play(rng.usize(1..=size));
    }
    game.seek(rng.usize(..12));
    let (computer, you) = (rng.choice(Setup::COMPUTERS).unwrap(), Player::after(rng.usize(..)));
    Setup { game, overlay: rng.bool(), computer, you, seed: rng.bool().then(|| rng.u64(..)) }
}

#[test]
fn any_game_survives_its_link_and_storage() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..5_000 {
        let setup = random_setup(&mut rng);
        let language = rng.choice([None, Some(Language::Spanish)]).unwrap();
        let text = Route::Play(setup.clone()).write(language);
        let link = Link::read(&text);
        assert_eq!(
            (link.route, link.language, link.complaint),
            (Some(Route::Play(setup.clone())), language, None)
        );
        assert!(
            !text.ends_with('.') && (text.contains("?n=") || text.contains("?from=")),
            "{text}"
        );
        assert_eq!(saved::read_game(&saved::write_game(&setup)), Some(setup));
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
        ("#/nowhere", "#"),
    ] {
        let link = Link::read(fragment);
        assert_eq!(
            (link.route, link.complaint.map(|bad| bad.key)),
            (None, Some(key)),
            "{fragment}"
        );
    }
    for (fragment, key) in [("#/play?from=X.X..&rules=pro", "rules"), ("#/nim?lang=fr", "lang")] {
        let link = Link::read(fragment);
        assert_eq!((link.route.is_some(), link.complaint.map(|bad| bad.key)), (true, Some(key)));
    }
}

#[test]
fn any_damage_to_a_record_is_noticed() {
    let values: Vec<u16> = (0..50).map(|i| i * 37).collect();
    let bytes = record::write(16_385, &values);
    assert_eq!(record::read(16_385, &bytes), Some(values));
    assert_eq!(record::read(1, &bytes), None);
    for bit in 0..8 * bytes.len() {
        let mut damaged = bytes.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(record::read(16_385, &damaged), None);
        assert_eq!(record::read(16_385, &bytes[..bit / 8]), None);
    }
}
