//! Why a game was lost: one picture, and at most two sentences.

use std::ops::RangeInclusive;

use engine::game::{Idea, Rules, Run, Slip, Square, SquareState, Win};
use leptos::html::Div;
use leptos::prelude::*;

use crate::platform::layout;
use crate::shared::model::loss::Loss;
use crate::shared::text::idea;
use crate::shared::view::{SpokenNumbers, describe};

texts! {
    LAST_SAFE_WINS: "Playing within two squares of a cross gives three in a row away, so whoever takes the last safe square wins.",
        "Jugar a una o dos casillas de una cruz regala las tres seguidas, así que gana quien se lleva la última casilla segura.";
    LAST_SAFE_WINS_PRO: "Only squares more than two from every cross are safe, and whoever takes the last one wins.",
        "Solo son seguras las casillas a más de dos de cualquier cruz, y gana quien se lleva la última.";
    WINS_INSTEAD(3): "Square [square {0}] wins, not your [square {1}]: it {2}.", "Gana la [square {0}], y no tu [square {1}]: {2}.";
    WAS_SAFE(1): "Square [square {0}] was safe, and wins.", "La [square {0}] era segura, y gana.";
    BEFORE(1): "Before move {0}", "Antes de la jugada {0}";
    RUNS_BEFORE(1): "Runs of safe squares before move {0}", "Tramos de casillas seguras antes de la jugada {0}";
    RUNS_AFTER: "Runs left by the winning move", "Tramos que deja la jugada ganadora";
    IS_WORTH: "worth", "vale";
}

/// The most squares in one line of the picture, as many as the longest puzzle has.
const LINE: usize = 42;

/// The card, with the ways on as its `children`.
#[component]
pub fn WhyLost(
    loss: Loss,
    rules: Rules,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let card = NodeRef::<Div>::new();
    Effect::new(move || {
        if let Some(card) = card.get() {
            layout::bring_into_view(&card);
        }
    });
    let (name, _) = loss.idea();
    let position = loss.slip().map(|slip| slip.position.to_string());
    let (square, picture) = match loss.clone() {
        Loss::Slip(slip, win) => (Some(win.square), Some(view! { <SlipPicture slip win /> })),
        Loss::Side(_) => (None, None),
    };
    view! {
        <div node_ref=card class="why-lost" data-testid="why-lost" data-idea=name data-position=position data-square=square>
            {picture}
            <SpokenNumbers text=move || sentences(&loss, rules) hook="coach" />
            {children.map(|children| children())}
        </div>
    }
}

fn sentences(loss: &Loss, rules: Rules) -> String {
    let Loss::Slip(slip, win) = loss else { return idea::slip(loss) };
    let instead =
        WINS_INSTEAD.with([&win.square, &slip.square, &idea::what_it_does(&slip.position, *win)]);
    match (slip.too_close_to(), rules) {
        _ if win.idea == Idea::Triple => instead,
        (Some(_), _) => [idea::slip(loss), WAS_SAFE.with([&win.square])].join(" "),
        (None, Rules::Classic) => [LAST_SAFE_WINS.get(), instead].join(" "),
        (None, Rules::Pro) => [LAST_SAFE_WINS_PRO.get(), instead].join(" "),
    }
}

/// The board before the slip. Its runs stand above it, and those that the winning move leaves below.
#[component]
fn SlipPicture(slip: Slip, win: Win) -> impl IntoView {
    let (size, number) = (slip.position.size(), slip.earlier + 1);
    let crosses: Vec<_> = slip.position.squares().filter(|&s| slip.position.has_cross(s)).collect();
    let is_about_runs = win.idea != Idea::Triple;
    let columns = size.div_ceil(size.div_ceil(LINE));
    // Of a long board, the line of the winning move and one on each side.
    let middle = (win.square - 1) / columns;
    let lines = middle.saturating_sub(1)..=(middle + 1).min((size - 1) / columns);
    let line = |line: usize| {
        let squares = line * columns + 1..=size.min((line + 1) * columns);
        view! { <Line slip=slip.clone() win squares /> }
    };
    let leaves_runs = is_about_runs && win.idea != Idea::LastSquare;
    view! {
        <div
            class="slip-picture"
            class:cut-before={*lines.start() > 0}
            class:cut-after={(lines.end() + 1) * columns < size}
            role="img"
            aria-label=move || describe(size, &crosses)
            style=("--columns", columns.to_string())
        >
            <small>{move || if is_about_runs { RUNS_BEFORE } else { BEFORE }.with([&number])}</small>
            {lines.clone().map(line).collect_view()}
            {leaves_runs.then(|| view! { <small>{RUNS_AFTER}</small> })}
        </div>
    }
}

#[component]
fn Line(slip: Slip, win: Win, squares: RangeInclusive<Square>) -> impl IntoView {
    let (first, last) = squares.clone().into_inner();
    let (before, after) = (&slip.position, slip.position.toggled(win.square));
    let is_about_runs = win.idea != Idea::Triple;
    let shows_values = win.idea >= Idea::EqualValues && slip.too_close_to().is_none();
    let tile = |square: Square| {
        let (class, is_named) = match before.state(square) {
            _ if square == win.square => ("wins", true),
            SquareState::Blocked if square == slip.square => ("slip spoilt", true),
            _ if square == slip.square => ("slip", true),
            SquareState::Cross => ("crossed", false),
            SquareState::Blocked => ("spoilt", false),
            SquareState::Free => ("", false),
        };
        view! { <i class=class>{is_named.then(|| view! { <b class="square-number">{square}</b> })}</i> }
    };
    let bracket = |run: Run, class: &'static str, shows_value: bool| {
        let (from, to) = (run.first.max(first), last.min(*run.squares().end()));
        let value = move || {
            view! { <span><span>{IS_WORTH}</span> <b class="run-value">{idea::parts(run.value(), win.idea)}</b></span> }
        };
        (is_about_runs && from <= to).then(|| {
            view! {
                <div class=class style=("grid-column", format!("{} / span {}", from + 1 - first, to + 1 - from))>
                    <b class="run-length">{run.len}</b>
                    {shows_value.then(value)}
                </div>
            }
        })
    };
    view! {
        <div class="slip-line">
            {before.runs().into_iter().map(|run| bracket(run, "before", false)).collect_view()}
            {squares.map(tile).collect_view()}
            {after.runs().into_iter().map(|run| bracket(run, "after", shows_values)).collect_view()}
        </div>
    }
}
