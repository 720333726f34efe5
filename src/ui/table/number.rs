//! A count that may be too long to show.

use crate::count::{Digits, Ends};
use crate::ui::text::grouped;
use crate::ui::text::table::DIGITS;

/// The `data-` attributes that give programs the number, in plain digits.
pub fn hooks(digits: &Digits) -> Vec<(&'static str, String)> {
    let mut hooks = match (digits.short(), digits.ends()) {
        (Some(text), _) => vec![("data-value", text.to_owned())],
        (None, Ends { digits, head, tail }) => {
            vec![("data-digits", digits.to_string()), ("data-head", head), ("data-tail", tail)]
        }
    };
    hooks.extend(digits.whole().map(|_| ("data-exact", String::new())));
    hooks
}

/// The number as HTML: whole, or its ends and its length.
pub fn html(digits: &Digits) -> String {
    match (digits.short(), digits.ends()) {
        (Some(text), _) if text.len() <= 19 => {
            format!("<span class=number>{}</span>", grouped(&text))
        }
        (Some(text), _) => format!(
            "<span class='number long'>{}</span>",
            grouped(&text).replace(|c: char| !c.is_ascii_digit(), " ")
        ),
        (None, Ends { digits, head, tail }) => {
            format!(
                "<span class='number long'>{head}…<wbr>{tail}</span> <small>{}</small>",
                DIGITS.with([&grouped(&digits)])
            )
        }
    }
}
