//! Filling in a text's placeholders.

use std::fmt::{Display, Write};

pub fn fill(template: &str, arguments: &[&dyn Display]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (inside, after) = piece.split_once('}').unwrap_or_default();
        let mut parts = inside.split('|');
        let argument = parts.next().and_then(|index| arguments.get(index.parse::<usize>().ok()?));
        _ = match (argument, parts.next(), parts.next()) {
            (Some(count), Some(one), Some(many)) => {
                write!(text, "{}{after}", if count.to_string() == "1" { one } else { many })
            }
            (Some(argument), ..) => write!(text, "{argument}{after}"),
            (None, ..) => write!(text, "{{{piece}"),
        };
    }
    // A name such as "el Dr. No" may open the sentence.
    if let (true, Some(initial)) = (template.starts_with('{'), text.get_mut(..1)) {
        initial.make_ascii_uppercase();
    }
    text
}

#[cfg(test)]
mod tests {
    use super::fill;

    #[test]
    fn placeholders_and_plurals_are_filled_and_other_braces_stay() {
        let template = "{1} has {0} {0|square|squares}: mex{ 0 }";
        assert_eq!(fill(template, &[&1, &"it"]), "It has 1 square: mex{ 0 }");
        assert_eq!(fill(template, &[&21, &"it"]), "It has 21 squares: mex{ 0 }");
    }
}
