//! The words in which two answers differ.

use std::collections::BTreeSet;

/// An answer of more words than this is shown by its marks, with a few words around each.
const MOST_WHOLE: usize = 60;
const AROUND: usize = 2;
const MOST_SHOWN: usize = 200;

/// `answer` in pieces, each with whether it is marked: a word that `other` lacks or, if both have
/// the same words, the first that is out of place or repeated.
pub fn marked<'a>(answer: &'a str, other: &str) -> Vec<(&'a str, bool)> {
    let words: Vec<&str> = answer.split_ascii_whitespace().collect();
    let marks = marks(&words, other);
    let is_near_a_mark = |place: usize| {
        marks[place.saturating_sub(AROUND)..].iter().take(2 * AROUND + 1).any(|&m| m)
    };

    let (mut pieces, mut rest, mut shown, mut is_skipping) = (Vec::new(), answer, 0, false);
    for (place, word) in words.iter().enumerate() {
        let (space, after) = rest.split_at(rest.len() - rest.trim_ascii_start().len());
        rest = &after[word.len()..];
        let is_wanted = words.len() <= MOST_WHOLE || place <= AROUND || is_near_a_mark(place);
        if is_wanted && shown < MOST_SHOWN {
            pieces.extend([(space, false), (*word, marks[place])]);
            (shown, is_skipping) = (shown + 1, false);
        } else if !is_skipping {
            pieces.push((" …", false));
            is_skipping = true;
        }
    }
    pieces
}

fn marks(words: &[&str], other: &str) -> Vec<bool> {
    // With nothing to set beside it, no part stands out.
    if other.is_empty() {
        return vec![false; words.len()];
    }
    let others: BTreeSet<&str> = other.split_ascii_whitespace().collect();
    if others != words.iter().copied().collect() {
        return words.iter().map(|word| !others.contains(word)).collect();
    }
    let same =
        words.iter().zip(other.split_ascii_whitespace()).take_while(|(a, b)| *a == b).count();
    (0..words.len()).map(|place| place == same).collect()
}

#[cfg(test)]
mod tests {
    use super::marked;

    fn written(answer: &str, other: &str) -> String {
        let piece =
            |(text, is_marked)| if is_marked { format!("[{text}]") } else { String::from(text) };
        marked(answer, other).into_iter().map(piece).collect()
    }

    #[test]
    fn a_word_that_the_other_answer_lacks_is_marked() {
        assert_eq!(written("WINNING\n4 5 7 8", "WINNING\n4 6 8"), "WINNING\n4 [5] [7] 8");
        assert_eq!(written("WINNING\n4 8", "WINNING\n4 6 8"), "WINNING\n4 8");
        assert_eq!(written("LOSING", "WINNING\n3"), "[LOSING]");
        assert_eq!(written("LOSING", ""), "LOSING");
    }

    #[test]
    fn so_is_the_first_that_is_out_of_order_or_repeated() {
        assert_eq!(written("Case 1: 3 9 5", "Case 1: 3 5 9"), "Case 1: 3 [9] 5");
        assert_eq!(written("Case 1: 3 3", "Case 1: 3"), "Case 1: 3 [3]");
    }

    #[test]
    fn a_long_list_shows_what_is_around_its_marks() {
        let list = |skipped| {
            (1..5_000).filter(|&n| n != skipped).map(|n| format!("{n} ")).collect::<String>()
        };
        assert_eq!(written(&list(0), &list(4_000)), "1 2 3 … 3998 3999 [4000] 4001 4002 …");
    }
}
