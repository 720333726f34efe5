//! A count that may be too long for a line, or too long to show.

use std::iter::once;

use leptos::attr::Attribute;
use leptos::either::Either;
use leptos::prelude::*;

use super::text::DIGITS;
use crate::count::{Digits, Ends};
use crate::ui::text::grouped;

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
            data-digits=ends.as_ref().map(|ends| ends.digits)
            data-head=ends.as_ref().map(|ends| ends.head.clone())
            data-tail=ends.as_ref().map(|ends| ends.tail.clone())
            data-exact=digits.and_then(Digits::whole).map(|_| "")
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
    let number = match digits.whole().filter(|text| text.len() <= most).map(str::to_owned) {
        Some(text) => Either::Left(move || in_groups(&text)),
        None => {
            let Ends { head, tail, .. } = digits.ends();
            Either::Right(view! {
                <span class="head">{part_in_groups(&head, count)} "…"</span>
                <span class="tail">{part_in_groups(&tail, tail.len() as u64)}</span>
            })
        }
    };
    let length = move || view! { " " <small>{move || DIGITS.with([&grouped(&count)])}</small> };
    view! {
        <span class="number" class:wide={count > NARROW} class:long={count > ONE_LINE}>{number}</span>
        {(count > ONE_LINE).then(length)}
    }
}

/// The groups of a `part` that starts `places` digits from its number's end. The styles put the
/// marks between them, so that the text is the plain digits that one would search for.
fn part_in_groups(part: &str, places: u64) -> impl IntoView + use<> {
    let (first, rest) = part.split_at(((places - 1) % 3 + 1) as usize);
    let others = (0..rest.len()).step_by(3).map(|at| &rest[at..rest.len().min(at + 3)]);
    once(first).chain(others).map(|group| view! { <span>{group.to_owned()}</span> }).collect_view()
}

/// A line may break only after the mark between two groups.
fn in_groups(digits: &str) -> impl IntoView + use<> {
    let text = grouped(&digits);
    let groups = text.split_inclusive(|c: char| !c.is_ascii_digit());
    groups.map(|group| view! { {group.to_owned()} <wbr /> }).collect_view()
}
