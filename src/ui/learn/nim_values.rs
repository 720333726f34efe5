//! The fourth step: runs, the nim-sum and the mex.

use fastrand::Rng;
use leptos::prelude::*;

use super::exercises::{Verdict, exercise, one_move};
use super::sparring::{Extra, Sparring};
use super::{blank, figure, paragraph, position, slider};
use crate::game::{Analysis, Level, Position, Rules, Run, Square};
use crate::nim::{Nimber, plain};
use crate::ui::board::{Board, Picture};
use crate::ui::live::{Handler, derived, dynamic, effect, live, memo};
use crate::ui::nim_sum::NimSum;
use crate::ui::problem::Problem;
use crate::ui::text::common::VALUE;
use crate::ui::text::learn::*;
use crate::ui::widgets::{Button, prose};
use crate::ui::{browser, markup};

/// The longest run in the table of values, and so in the puzzles.
const LONGEST_RUN: usize = 14;

pub fn step() -> Vec<AnyView> {
    vec![
        paragraph(RUNS),
        paragraph(SUM),
        sandbox(),
        paragraph(MEX),
        mex(),
        paragraph(METHOD),
        values_table(),
        puzzles(),
        Sparring::new(blank(14), Level::Perfect, Extra::Overlay)
            .to_win("exercise-final", FINAL_DUEL),
    ]
}

/// A board to change, with its runs added up.
fn sandbox() -> AnyView {
    let board = RwSignal::new(position(".........X...."));
    let size = RwSignal::new(board.read_untracked().size());
    effect(move || {
        let crosses =
            (1..=size.get()).map(|square| board.read_untracked().has_cross(square)).collect();
        Position::new(crosses).into_iter().for_each(|resized| board.set(resized));
    });
    let analysis = memo(move || Analysis::of(&board.read(), Rules::Pro));
    let pick = move |square| {
        let now = board.get();
        let next = if now.has_cross(square) {
            Ok(now.toggled(square))
        } else {
            now.play(square, Rules::Pro)
        };
        next.into_iter().for_each(|next| board.set(next));
    };
    let picture = move || Picture::of(&board.read(), Rules::Pro).with_runs(&analysis.read().runs);
    figure(vec![
        slider(BOARD_LENGTH, "sandbox-size", 6, 28, size),
        view! { <Board picture=derived(picture) pick=Handler::new(pick) hook="sandbox" /> <NimSum analysis /> }.into_any(),
    ])
}

/// One run's value, worked out from its moves.
fn mex() -> AnyView {
    let len = RwSignal::new(7);
    let analysis = move || Analysis::of(&blank(len.get()), Rules::Pro);
    let working = move || {
        let (run, g) = (Run { first: 1, len: len.get() }, plain::values(len.get()));
        let (mut lines, mut options) = (String::new(), Vec::new());
        for square in 1..=run.len.div_ceil(2) {
            let (left, right) = run.remains(square);
            let sum = format!("${}⊕{}={}$", g[left], g[right], g[left] + g[right]);
            lines +=
                &format!("<li>{}", markup::prose(&MEX_MOVE.with([&square, &left, &right, &sum])));
            options.push((g[left] + g[right]).to_string());
        }
        let result = MEX_RESULT
            .with([&run.len, &format!("$mex{{ {} }}={}$", options.join(" , "), run.value())]);
        view! { <ul inner_html=lines></ul> {prose("finding", live(move || result.clone()))} }
            .into_any()
    };
    let picture = move || Picture::of(&blank(len.get()), Rules::Pro).with_values(&analysis());
    figure(vec![
        slider(RUN_LENGTH, "mex-length", 1, LONGEST_RUN, len),
        view! { <Board picture=derived(picture) /> {dynamic(working)} }.into_any(),
    ])
}

fn values_table() -> AnyView {
    let cells = || {
        let cell = |(len, value)| format!("<li><span>{len}</span> <b>{value}</b>");
        let cells: String =
            plain::values(LONGEST_RUN).iter().enumerate().skip(1).map(cell).collect();
        format!("<li><span>{}</span> <b>{}</b>{cells}", LENGTH.get(), VALUE.get())
    };
    view! { <ul class="values" inner_html=live(cells)></ul> }.into_any()
}

/// Fresh positions, as many as the reader likes.
fn puzzles() -> AnyView {
    let (board, verdict, solved) = (
        RwSignal::new(fresh_puzzle(browser::random_seed())),
        Verdict::new(None),
        RwSignal::new(0usize),
    );
    effect(move || *solved.write() += usize::from(matches!(*verdict.read(), Some(Ok(())))));
    let another = move || {
        verdict.set(None);
        board.set(fresh_puzzle(browser::random_seed()));
    };
    let controls = view! {
        <div class="row">
            <Button label=ANOTHER hook="another" press=another />
            <span class="muted">{live(move || SOLVED.with([&solved.get()]))}</span>
        </div>
    };
    exercise(
        "exercise-4",
        FIND_WINNING.live(),
        verdict,
        vec![one_move(board, Rules::Pro, leaves_zero, verdict), controls.into_any()],
    )
}

fn leaves_zero(position: &Position, square: Square) -> Result<(), Problem> {
    let values: Vec<_> = position.toggled(square).runs().into_iter().map(Run::value).collect();
    let total: Nimber = values.iter().copied().sum();
    let mut sum = values.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ⊕ ");
    if values.len() > 1 {
        sum = format!("{sum} = {total}");
    }
    (total == Nimber::ZERO)
        .then_some(())
        .ok_or_else(|| Problem::new(move || NOT_ZERO.with([&square, &sum])))
}

/// A won position of several runs, in which most moves lose.
fn fresh_puzzle(seed: u64) -> Position {
    let mut rng = Rng::with_seed(seed);
    loop {
        let mut position = blank(2 * rng.usize(7..=14));
        for _ in 0..rng.usize(1..=2) {
            position = position.play(rng.usize(position.squares()), Rules::Pro).unwrap_or(position);
        }
        let analysis = Analysis::of(&position, Rules::Pro);
        let fair =
            analysis.runs.len() > 1 && analysis.runs.iter().all(|run| run.len <= LONGEST_RUN);
        if fair && (1..=analysis.options().count() / 3).contains(&analysis.winning.len()) {
            return position;
        }
    }
}
