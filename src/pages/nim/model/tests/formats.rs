use engine::nim::octal::Octal;
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::Index;

use super::{keys, opened};
use crate::pages::nim::model::fold::Period;
use crate::pages::nim::model::{Explorer, NimLink, record};
use crate::shared::model::address::Query;
use crate::shared::model::store::Store;

fn games() -> impl Strategy<Value = Octal> {
    "[04]\\.[0-7]{1,30}".prop_map(|code| code.parse().unwrap())
}

prop_compose! {
    fn links()(
        game in option::of(games()),
        [upto, from, span, at] in prop::array::uniform4(option::of(1..engine::nim::BROWSER_LIMIT / 2)),
        fold in option::of(2.0..1e5),
        cores in option::of(1..=1_024usize),
        (by_heaps, paused) in any::<(bool, bool)>(),
    ) -> NimLink {
        let to = span.map(|span| from.unwrap_or(0) + span);
        NimLink { upto, game, from, to, at: at.map(|at| at as u64), fold: fold.map(Period::new), by_heaps, cores, paused }
    }
}

const ANY_KEYS: &str = "((upto|from|to|at)=([0-9]{1,7}|1e1[89]|2\\^2[05])&|game=(kayles|[04]?\\.[0-8]{0,3}\\.?)&\
                        |(fold|cores|paused)=[0-9.,]{1,4}&|by=heaps&|\\PC){0,5}";

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_link_is_read_back(link in links()) {
        prop_assert_eq!(NimLink::read(&Query::read(&Query::write(&link.pairs()))), Ok(link));
    }

    #[test]
    fn whatever_opens_writes_a_link_that_opens_the_same(text in ANY_KEYS) {
        let mut explorer = Explorer::new(Store::in_memory());
        if let Ok(link) = NimLink::read(&Query::read(&text)) {
explorer.open(&link);
            let written = keys(&explorer);
            prop_assert_eq!(keys(&opened(&Store::in_memory(), &written)), written);
        }
    }

    #[test]
    fn no_text_makes_a_field_or_a_stored_key_panic(text in "(1:)?([0-9.,e^ (·…]|\\PC){0,12}") {
        let store = Store::in_memory();
        for key in ["explorer", "octal-games", "reproduced"] {
            store.set(&format!("treblecross.{key}"), &text);
        }
        prop_assert!(opened(&store, "").games().len() >= 3);
        if let Ok(game) = text.parse::<Octal>() {
            prop_assert_eq!(game.to_string().parse(), Ok(game));
        }
        if let Ok((period, _)) = Period::read(&text, ',') {
            prop_assert_eq!(period.to_string().parse(), Ok(period));
        }
    }

    #[test]
    fn a_record_is_read_back_only_whole_and_for_its_game(
        game in games(),
        other in games(),
        values in vec(any::<u16>(), 0..40),
        at: Index,
        flip in 1..=u8::MAX,
    ) {
        let mut bytes = record::write(Some(game), 1, &values);
        prop_assert_eq!(record::read(Some(game), 1, &bytes), Some(values));
        prop_assert_eq!(record::read(Some(other), 1, &bytes).is_some(), other == game);
        *at.get_mut(&mut bytes) ^= flip;
        prop_assert_eq!(record::read(Some(game), 1, &bytes), None);
    }
}

/// A sample of the stored format. Add to them; never change one.
#[test]
fn a_record_of_version_1_opens() {
    let bytes = b"\x01\0\0\x000.77\n\x01\0\x02\0\x03\0\xc2\x86\xd0\x69\x25\x48\x0c\x57";
    assert_eq!(record::read_undivided(Octal::KAYLES, bytes), Some(vec![1, 2, 3]));
}
