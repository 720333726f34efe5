//! What the position field can tell of its text at a glance, with no judge.

use engine::game::{Position, notation};

use super::Input;
use crate::shared::model::address::Page;

impl Input {
    /// The position, if the text is one line of dots and crosses that fits the board.
    pub fn plain_position(&self) -> Option<Position> {
        // Spaces beside a cross may have meant squares, which the judge would remark on.
        let text = self.text().trim_matches(['\r', '\n']);
        text.bytes().all(|byte| b".Xx".contains(&byte)).then(|| notation::read(text).ok())?
    }

    /// The fragment of a link of the app in the text, which may be a message around it. The rest of
    /// the address is left aside: the link may come from another copy of the site.
    pub fn link(&self) -> Option<String> {
        let text = self.text().trim_ascii();
        let (before, after) = text.split_once('#').unwrap_or(("", text));
        let is_alone = !before.contains(' ');
        let ends = |c: char| "\r\n\">".contains(c) || c == ' ' && !is_alone;
        let fragment = after.split(ends).next()?;
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let name = path.trim_matches(|c: char| !c.is_ascii_alphabetic());
        let is_page = Page::ALL.iter().any(|page| page.name().eq_ignore_ascii_case(name));
        if !is_page && !text.contains("#/") {
            return None;
        }
        // A widget has no menu, and an installed app no other way back.
        let pairs = query.split('&').map(|pair| pair.trim_start_matches("amp;"));
        let pairs = pairs.filter(|pair| !pair.is_empty() && !pair.starts_with("embed="));
        let mut link = ["#", path].concat();
        for (place, pair) in pairs.enumerate() {
            link += if place == 0 { "?" } else { "&" };
            link += pair;
        }
        Some(link)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::shared::model::judging::{Desk, Input, Stage};

    #[test]
    fn a_link_is_found_as_people_paste_it() {
        for (text, link) in [
            ("#/table?n=7", Some("#/table?n=7")),
            (" /learn\n", Some("#/learn")),
            ("https://example.org/game/?fbclid=1#/play?n=9&moves=4", Some("#/play?n=9&moves=4")),
            (
                "Solved in 2 tries\nTry <http://a.b/#/puzzle?day=2026-01-05> too",
                Some("#/puzzle?day=2026-01-05"),
            ),
            ("#/nim?game=Dawson's Kayles", Some("#/nim?game=Dawson's Kayles")),
            ("http://a.b/#/table?n=7&amp;embed=1&amp;theme=dark", Some("#/table?n=7&theme=dark")),
            ("http://a.b/#/table?embed=1&n=7", Some("#/table?n=7")),
            ("#/nowhere", Some("#/nowhere")),
            ("https://example.org/#top", None),
            ("..#..", None),
            ("5+7+9", None),
            ("", None),
        ] {
            assert_eq!(Input::new(text).unwrap().link().as_deref(), link, "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_plain_position_is_the_one_that_the_judge_reads(text in "\n{0,2}[.Xx]{1,40}[\r\n]{0,2}") {
            let (input, mut desk) = (Input::new(&text).unwrap(), Desk::beside_a_board());
            desk.edit(input.clone());
            desk.hand_in();
            prop_assert_eq!(desk.work(|| true), input.plain_position());
            prop_assert!(matches!(desk.stage(), Stage::OnTheBoard(None)));
        }
    }
}
