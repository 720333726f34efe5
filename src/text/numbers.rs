//! One look for each kind of number, in a sentence as on the board.
//!
//! A text marks them as `[square 7]`, `[length 2, 5 and 9]`, `[value 1 ⊕ 2]` or `[sum 0]`.

use super::markup::escape;

/// `text` as HTML. All but its marked numbers stays text.
pub fn html(text: &str) -> String {
    let text = escape(text);
    let mut pieces = text.split('[');
    let mut html = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match marked(piece) {
            Some((class, numbers, after)) => {
                dress(numbers, class, &mut html);
                html += after;
            }
            None => html.extend(["[", piece]),
        }
    }
    html
}

/// What follows a `[`: the class of its kind, its numbers, and the text after the `]`.
fn marked(piece: &str) -> Option<(&'static str, &str, &str)> {
    let (kind, rest) = piece.split_once(' ')?;
    let (numbers, after) = rest.split_once(']')?;
    let class = match (kind, numbers) {
        ("square", _) => "square-number",
        ("length", _) => "run-length",
        ("value", _) => "run-value",
        ("sum", "0") => "sum-value winning",
        ("sum", _) => "sum-value",
        _ => return None,
    };
    Some((class, numbers, after))
}

fn dress(numbers: &str, class: &str, html: &mut String) {
    let mut is_open = false;
    for character in numbers.chars().chain([' ']) {
        match (is_open, character.is_ascii_digit()) {
            (false, true) => html.extend([r#"<b translate="no" class=""#, class, r#"">"#]),
            (true, false) => *html += "</b>",
            _ => {}
        }
        is_open = character.is_ascii_digit();
        html.push(character);
    }
    html.pop();
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_marked_number_gets_its_look_and_all_else_stays_text() {
        let html = super::html("<i> [3] [a b] [length 2 and 15]: [sum 0]");
        assert_eq!(
            html.replace(r#" translate="no" class"#, ""),
            r#"&lt;i> [3] [a b] <b="run-length">2</b> and <b="run-length">15</b>: <b="sum-value winning">0</b>"#
        );
    }
}
