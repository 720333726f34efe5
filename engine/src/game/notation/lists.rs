//! What stands round the positions of a list: a bullet, a gap, or a program's quotes and commas.

use super::marks::{self, Mark, is_quote, is_space, trim};
use super::{NotationError, Reading, forms};

/// No board is shorter, so shorter groups of marks are the parts of one.
const SHORTEST_BOARD: usize = 3;

/// The bullet that starts `line`, and what follows it. A row of spaced marks has none.
pub fn bulleted(line: &str) -> Option<(char, &str)> {
    let (bullet, rest) = trim(line).split_once(is_space)?;
    let bullet = bullet.parse().ok().filter(|&bullet| "-*•–·".contains(bullet))?;
    let rest = trim(rest);
    let is_spaced = rest.split(is_space).all(|word| word.chars().count() <= 1);
    let is_other_empty = |c| c != bullet && matches!(marks::mark(c), Some(Mark::Empty(_)));
    (!is_spaced || !rest.contains(bullet) && rest.contains(is_other_empty))
        .then_some((bullet, rest))
}

/// Reads a line of marks that may have a bullet, or be several boards.
pub fn marked(line: &str) -> Option<Result<Reading, NotationError>> {
    let whole = marks::read(line);
    if let Some((bullet, rest)) = bulleted(line) {
        let item = forms::read_item(rest);
        let is_plain = !rest.contains(bullet) && rest.contains(|c| !marks::is_cross(c));
        match (item, &whole) {
            (Ok(Reading::One(item)), Some(Reading::One(whole))) if !is_plain => {
                return Some(Ok(Reading::Either(item, whole.clone())));
            }
            (Ok(item), _) => return Some(Ok(item)),
            (Err(_), _) => {}
        }
    }
    let size = |word| marks::read(word)?.row().ok().map(|row| row.size());
    let sizes: Vec<_> = line.split(is_space).filter_map(size).filter(|&size| size > 0).collect();
    Some(Ok(match whole? {
        Reading::One(row)
            if sizes.len() > 1 && sizes.iter().all(|&size| size >= SHORTEST_BOARD) =>
        {
            Reading::OrSeveral(row, sizes.len())
        }
        whole => whole,
    }))
}

/// The items of `["..X..", "X...."]` or `[[0, 1], [1, 0]]`, if each is a position.
pub fn items(line: &str) -> Option<Vec<&str>> {
    let inside = trim(line).trim_end_matches([';', ',']).strip_prefix('[')?.strip_suffix(']')?;
    let (mut depth, mut is_quoted) = (0, false);
    let items = inside.split(|c| {
        depth += i32::from(c == '[') - i32::from(c == ']');
        is_quoted ^= is_quote(c);
        c == ',' && depth == 0 && !is_quoted
    });
    let items: Vec<_> = items.map(trim).filter(|item| !item.is_empty()).collect();
    let is_item = |item: &&str| {
        item.starts_with(|c| c == '[' || is_quote(c)) && forms::read_item(item).is_ok()
    };
    (items.len() > 1 && items.iter().all(is_item)).then_some(items)
}
