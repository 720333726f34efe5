//! The closed form of t(n), and its value for the chosen column.

use leptos::prelude::*;
use num_complex::Complex64;

use super::{Table, number};
use crate::count::{CHARACTERISTIC, ClosedForm, Evaluation, Term};
use crate::ui::live::live;
use crate::ui::markup::formula;
use crate::ui::text::common::DECIMAL_MARK;
use crate::ui::text::table::*;
use crate::ui::text::{decimal, grouped};
use crate::ui::widgets::{Card, prose};

/// Up to this many digits the closed form is written out, and beyond as a power of ten.
const WRITTEN_OUT: u64 = 15;

#[component]
pub fn Formula(table: Table, chosen: Memo<u64>) -> impl IntoView {
    let form = ClosedForm::find();
    let factors: String =
        form.factors.iter().map(|factor| format!("({})", polynomial(factor))).collect();
    let factored = format!("${}$ $={factors}$", polynomial(&CHARACTERISTIC));
    let (plane, terms) = (plane(&form), form.terms.clone());
    let coefficients = move || {
        let row = |(i, term): (u8, &Term)| {
            let [root, coefficient] = [term.root, term.coefficient].map(|z| formula(&complex(z)));
            format!("<tr><th scope=row>{i}<td>{root}<td>{coefficient}")
        };
        let rows: String = (1..).zip(&terms).map(row).collect();
        format!(
            "<thead><tr><th scope=col>{}<th scope=col>{}<th scope=col>{}<tbody>{rows}",
            formula("k"),
            ROOT.get(),
            COEFFICIENT.get()
        )
    };
    let comparison = move || {
        let n = chosen.get();
        let exact =
            table.sheet.read_untracked().column(n).map(|column| number::html(&column.games));
        let [main, rest, sum] = written(&form.at(n)).map(|value| formula(&value));
        let rows = [
            (MAIN_TERM, main),
            (OTHER_TERMS, rest),
            (CLOSED_FORM, sum),
            (EXACT_COUNT, exact.unwrap_or_default()),
        ];
        rows.map(|(name, value)| format!("<div><dt>{}<dd>{value}</div>", name.get())).concat()
    };
    view! {
        <Card title=FORMULA class="closed-form">
            {prose("", POLYNOMIAL.live())}
            {prose("formula", live(move || factored.clone()))}
            {prose("", FIVE_TERMS.live())}
            {prose("formula", live(|| "$t(n)=c_1 r_1^n+c_2 r_2^n+⋯+c_5 r_5^n$".into()))}
            <div class="roots">
                <svg role="img" aria-label=ROOTS_CHART.live() viewBox="-140 -130 310 260" inner_html=plane></svg>
                <table inner_html=live(coefficients)></table>
            </div>
            <dl data-testid="closed-form" inner_html=live(comparison)></dl>
        </Card>
    }
}

/// The axes, the unit circle and the roots, at 100 to the unit.
fn plane(form: &ClosedForm) -> String {
    let root = |(i, term): (u8, &Term)| {
        let (x, y) = ((100.0 * term.root.re) as i32, (-100.0 * term.root.im) as i32);
        format!(
            "<circle class='root' cx='{x}' cy='{y}' r='7'/><text x='{}' y='{}'>r<tspan dy='5' font-size='14'>{i}</tspan></text>",
            x + 8,
            y - 10
        )
    };
    let roots: String = (1..).zip(&form.terms).map(root).collect();
    format!(
        "<path d='M-135 0H165M0-125V125'/><circle r='100'/><text x='84' y='22'>1</text><text x='-14' y='-78'>i</text>{roots}"
    )
}

/// From the highest power down, for coefficients of 0, 1, −1 or more.
fn polynomial(coefficients: &[i32]) -> String {
    let term = |(power, &c): (usize, &i32)| {
        let size = if c.abs() == 1 && power > 0 { String::new() } else { c.abs().to_string() };
        let x = ["", "x"].get(power).map_or_else(|| format!("x^{power}"), |x| (*x).to_owned());
        format!("{}{size}{x}", if c < 0 { '−' } else { '+' })
    };
    let terms: String =
        coefficients.iter().enumerate().rev().filter(|term| *term.1 != 0).map(term).collect();
    terms.trim_start_matches('+').to_owned()
}

fn complex(z: Complex64) -> String {
    match (z.re.abs() > 1e-9, z.im.abs() > 1e-9) {
        (_, false) => decimal(z.re, 10),
        (false, true) => format!("{}i", decimal(z.im, 4)),
        (true, true) => format!(
            "{}{}{}i",
            decimal(z.re, 4),
            if z.im < 0.0 { "" } else { "+" },
            decimal(z.im, 4)
        ),
    }
}

/// The real root's term, the other terms, and their sum.
fn written(Evaluation { leading, digits, rest }: &Evaluation) -> [String; 3] {
    let mark = DECIMAL_MARK.get();
    if *digits > WRITTEN_OUT {
        let main =
            format!("{}{mark}{}…×10^⟨{}⟩", &leading[..1], &leading[1..12], grouped(&(digits - 1)));
        return [main.clone(), decimal(*rest, 3), main];
    }
    // In ten-thousandths, so that the sum is rounded once.
    let main: u64 = leading[..*digits as usize + 4].parse().unwrap_or(0);
    let rounded = |value: u64| {
        let thousandths = (value + 5) / 10;
        format!(
            "{}{mark}{}",
            grouped(&(thousandths / 1_000)),
            &(1_000 + thousandths % 1_000).to_string()[1..]
        )
    };
    [rounded(main), decimal(*rest, 3), rounded(main.saturating_add_signed((rest * 1e4) as i64))]
}
