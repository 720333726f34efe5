//! The roots of the characteristic polynomial, drawn and listed.

use engine::count::Term;
use leptos::prelude::*;
use num_complex::Complex64;

use super::text::{COEFFICIENT, ROOT, ROOTS_CHART};
use crate::shared::view::Prose;
use crate::text::decimal;

#[component]
pub fn Roots(terms: Vec<Term>) -> impl IntoView {
    // The plane is drawn at 100 to the unit.
    let dot = |(k, term): (u8, &Term)| {
        let (x, y) = ((100.0 * term.root.re) as i32, (-100.0 * term.root.im) as i32);
        view! {
            <circle class="root" cx=x cy=y r="7" />
            <text x=x + 8 y=y - 10>"r" <tspan dy="5" font-size="14">{k}</tspan></text>
        }
    };
    let number =
        |z| view! { <td translate="no"><Prose text=move || format!("${}$", complex(z)) /></td> };
    let row = |(k, term): (u8, &Term)| {
        view! { <tr><th scope="row">{k}</th> {number(term.root)} {number(term.coefficient)}</tr> }
    };
    view! {
        <div class="roots">
            <svg role="img" aria-label=ROOTS_CHART viewBox="-140 -130 310 260">
                <path d="M-135 0H165M0-125V125" />
                <circle r="100" />
                <text x="84" y="22">"1"</text>
                <text x="-14" y="-78">"i"</text>
                {(1..).zip(&terms).map(dot).collect_view()}
            </svg>
            <table>
                <thead>
                    <tr>
                        <th scope="col"><var>"k"</var></th>
                        <th scope="col">{ROOT}</th>
                        <th scope="col">{COEFFICIENT}</th>
                    </tr>
                </thead>
                <tbody>{(1..).zip(&terms).map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}

fn complex(z: Complex64) -> String {
    let plus = if z.im < 0.0 { "" } else { "+" };
    match (z.re.abs() > 1e-9, z.im.abs() > 1e-9) {
        (_, false) => decimal(z.re, 10),
        (false, true) => format!("{}i", decimal(z.im, 4)),
        (true, true) => format!("{}{plus}{}i", decimal(z.re, 4), decimal(z.im, 4)),
    }
}
