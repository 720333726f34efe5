//! A small notation for prose with formulas, turned into HTML and MathML.
//!
//! In prose, `*…*` is emphasis and `$…$` a formula. In a formula, `^` and `_` take the next
//! symbol, or a group in `⟨…⟩`. Numbers are marked as in [`super::numbers`]. Everything else is text.

use std::iter::Peekable;
use std::str::Chars;

use super::numbers::html;

pub fn prose(source: &str) -> String {
    let emphasised = |text: &str| alternate(text, '*', &html, &|text| element("em", &html(text)));
    alternate(source, '$', &emphasised, &formula)
}

pub fn formula(source: &str) -> String {
    format!(r#"<math translate="no">{}</math>"#, row(&mut source.chars().peekable()))
}

/// Turns what is outside pairs of `mark` by one function, and what is inside by the other.
fn alternate(
    source: &str,
    mark: char,
    outside: &dyn Fn(&str) -> String,
    inside: &dyn Fn(&str) -> String,
) -> String {
    source
        .split(mark)
        .zip([outside, inside].iter().cycle())
        .map(|(part, turn)| turn(part))
        .collect()
}

fn row(source: &mut Peekable<Chars<'_>>) -> String {
    let mut items: Vec<String> = Vec::new();
    while source.next_if_eq(&'⟩').is_none() && source.peek().is_some() {
        let item = match source.next_if(|&c| c == '^' || c == '_') {
            Some(script) => {
                let base = items.pop().unwrap_or_default();
                let scripted = base + &symbol(source);
                match (script, source.next_if_eq(&'^')) {
                    (_, Some(_)) => element("msubsup", &(scripted + &symbol(source))),
                    ('^', None) => element("msup", &scripted),
                    _ => element("msub", &scripted),
                }
            }
            None => symbol(source),
        };
        items.push(item);
    }
    items.concat()
}

fn symbol(source: &mut Peekable<Chars<'_>>) -> String {
    let Some(first) = source.next() else { return String::new() };
    let mut word = |more: &dyn Fn(&char) -> bool| {
        let rest = std::iter::from_fn(|| source.next_if(more));
        std::iter::once(first).chain(rest).collect::<String>()
    };
    match first {
        '⟨' => element("mrow", &row(source)),
        ' ' => String::new(),
        '0'..='9' => element("mn", &word(&|&c| c.is_ascii_digit() || ".,\u{202f}…".contains(c))),
        'a'..='z' | 'A'..='Z' => element("mi", &word(&char::is_ascii_alphabetic)),
        '(' | ')' | '{' | '}' | '⌈' | '⌉' | '/' => {
            format!(r#"<mo stretchy="false" lspace="0" rspace="0">{first}</mo>"#)
        }
        _ => element("mo", &escape(first.encode_utf8(&mut [0; 4]))),
    }
}

fn element(tag: &str, content: &str) -> String {
    format!("<{tag}>{content}</{tag}>")
}

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_become_mathml_and_text_stays_text() {
        assert_eq!(
            prose("<b> *so* $c_1^⟨n+2⟩<3.5$"),
            "&lt;b> <em>so</em> <math translate=\"no\"><msubsup><mi>c</mi><mn>1</mn>\
             <mrow><mi>n</mi><mo>+</mo><mn>2</mn></mrow></msubsup><mo>&lt;</mo><mn>3.5</mn></math>"
        );
    }
}
