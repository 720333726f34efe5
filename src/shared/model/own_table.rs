//! The stored count table, as far as a backup needs it. Its text is `1:` and the keys of a link.

pub const KEY: &str = "treblecross.table";

/// How many columns the trasto or a link can add.
pub const MOST_PICKED: usize = 200;

/// `own`, with the columns that only `other` has before its own, unless they are too many.
pub fn union(own: &str, other: &str) -> Option<String> {
    fn pairs(text: &str) -> Vec<&str> {
        text.split([':', '&']).skip(1).filter(|pair| !pair.is_empty()).collect()
    }
    let (own_pairs, mut all) = (pairs(own), pairs(other));
    all.retain(|pair| pair.starts_with("n=") && !own_pairs.contains(pair));
    all.extend(own_pairs);
    let columns = all.iter().filter(|pair| pair.starts_with("n=")).count();
    (columns <= MOST_PICKED).then(|| format!("1:{}", all.join("&")))
}
