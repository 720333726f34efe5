//! A count that may be too long for a line, or too long to show.

use engine::count::{Digits, Ends};
use leptos::attr::Attribute;
use leptos::prelude::*;

use super::text::DIGITS;
use crate::text::grouped;

/// A number of up to this many digits fits on a line of the narrowest screen,
const NARROW: u64 = 12;
/// and one of up to this many does in smaller type.
const ONE_LINE: u64 = 19;

/// The `data-` attributes that give programs the number, in plain digits.
pub fn hooks(digits: Option<&Digits>) -> impl Attribute + use<> {
    let ends = digits.filter(|digits| digits.short().is_none()).map(Digits::ends);
    view! {
        <{..}
            data-value=digits.and_then(Digits::short).map(str::to_owned)
            data-digits=ends.as_ref().map(|ends| ends.digits.to_string())
            data-head=ends.as_ref().map(|ends| ends.head.clone())
            data-tail=ends.as_ref().map(|ends| ends.tail.clone())
            data-exact=digits.and_then(Digits::whole).map(|_| String::new())
        />
    }
}

/// The number, whole or by its ends. One that may take several lines says how long it is.
#[component]
pub fn Number(
    digits: Digits,
    /// The most digits to show whole.
    #[prop(default = Digits::SHORT)]
    most: usize,
) -> impl IntoView {
    let count = digits.count();
    let class = match count {
        _ if count > ONE_LINE => "number wide long",
        _ if count > NARROW => "number wide",
        _ => "number",
    };
    let html = move || match digits.whole().filter(|text| text.len() <= most) {
        Some(text) => in_groups(text),
        None => by_its_ends(&digits.ends()),
    };
    let length = move || view! { " " <small translate="yes">{move || DIGITS.with([&grouped(&count)])}</small> };
    view! {
        <span class=class translate="no" inner_html=html></span>
        {(count > ONE_LINE).then(length)}
    }
}

/// A line may break only after the mark between two groups.
fn in_groups(digits: &str) -> String {
    let mut html = String::new();
    for c in grouped(&digits).chars() {
        html.push(c);
        if !c.is_ascii_digit() {
            html += "<wbr>";
        }
    }
    html
}

fn by_its_ends(Ends { digits, head, tail }: &Ends) -> String {
    let (head, tail) = (part_in_groups(head, *digits), part_in_groups(tail, tail.len() as u64));
    format!(r#"<span class="head">{head}…</span><span class="tail">{tail}</span>"#)
}

/// The groups of a `part` that starts `places` digits from its number's end. The styles put the
/// marks between them, so that the text is the plain digits that one would search for.
fn part_in_groups(part: &str, places: u64) -> String {
    let mut html = String::from("<span>");
    for (before, digit) in (0..).zip(part.chars()) {
        if before > 0 && (places - before).is_multiple_of(3) {
            html += "</span><span>";
        }
        html.push(digit);
    }
    html + "</span>"
}
