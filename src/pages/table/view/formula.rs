//! The closed form of t(n), and its value for the chosen column.

use engine::count::{CHARACTERISTIC, ClosedForm, Evaluation};
use leptos::prelude::*;

use super::Table;
use super::number::Number;
use super::roots::Roots;
use super::text::*;
use crate::shared::text::common::DECIMAL_MARK;
use crate::shared::view::{Card, Prose};
use crate::text::{Text, decimal, grouped};

/// Up to this many digits the closed form is written out, and beyond as a power of ten.
const WRITTEN_OUT: u64 = 15;

#[component]
pub fn Formula(table: Table) -> impl IntoView {
    let form = ClosedForm::find();
    let factors: String =
        form.factors.iter().map(|factor| format!("({})", polynomial(factor))).collect();
    let factored = format!("${}$ $={factors}$", polynomial(&CHARACTERISTIC));
    let terms = form.terms.clone();
    let chosen = table.select(|model| model.chosen());
    let value = Memo::new(move |_| form.at(chosen.get()));
    let exact = table.select(|model| Some(model.column(model.chosen())?.games.clone()));
    let line = move |name: Text, written: fn(&Evaluation) -> String| {
        view! {
            <div>
                <dt>{name}</dt>
                <dd translate="no"><Prose text=move || format!("${}$", written(&value.read())) /></dd>
            </div>
        }
    };
    view! {
        <Card title=FORMULA class="closed-form">
            <Prose text=POLYNOMIAL />
            <Prose class="formula" text=factored />
            <Prose text=FIVE_TERMS />
            <Prose class="formula" text="$t(n)=c_1 r_1^n+c_2 r_2^n+⋯+c_5 r_5^n$" />
            <Roots terms />
            <dl data-testid="closed-form">
                {line(MAIN_TERM, |value| main_term_plus(value, 0.0))}
                {line(OTHER_TERMS, |value| decimal(value.rest, 3))}
                {line(CLOSED_FORM, |value| main_term_plus(value, value.rest))}
                <div>
                    <dt>{EXACT_COUNT}</dt>
                    <dd>{move || exact.get().map(|digits| view! { <Number digits /> })}</dd>
                </div>
            </dl>
        </Card>
    }
}

/// From the highest power down.
fn polynomial(coefficients: &[i32]) -> String {
    let term = |(power, &c): (usize, &i32)| {
        let size = if c.abs() == 1 && power > 0 { String::new() } else { c.abs().to_string() };
        let x = match power {
            0 => String::new(),
            1 => "x".to_owned(),
            _ => format!("x^{power}"),
        };
        format!("{}{size}{x}", if c < 0 { '−' } else { '+' })
    };
    let terms: String =
        coefficients.iter().enumerate().rev().filter(|term| *term.1 != 0).map(term).collect();
    terms.trim_start_matches('+').to_owned()
}

/// The real root's term plus a `small` number, as a formula.
fn main_term_plus(Evaluation { leading, digits, .. }: &Evaluation, small: f64) -> String {
    let mark = DECIMAL_MARK.get();
    if *digits > WRITTEN_OUT {
        return format!(
            "{}{mark}{}…×10^⟨{}⟩",
            &leading[..1],
            &leading[1..12],
            grouped(&(digits - 1))
        );
    }
    // In ten-thousandths, so that the sum is rounded once.
    let main: u64 = leading[..*digits as usize + 4].parse().unwrap_or(0);
    let thousandths = (main.saturating_add_signed((small * 1e4) as i64) + 5) / 10;
    format!("{}{mark}{:03}", grouped(&(thousandths / 1_000)), thousandths % 1_000)
}
