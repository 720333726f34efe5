//! The output of the person's own program, beside the judge's.

use std::sync::Arc;

use engine::game::Position;
use leptos::html::Textarea;
use leptos::prelude::*;

use super::Judge;
use super::text::*;
use crate::pages::judge::model::{Comparison, Difference, marked};
use crate::platform::layout;
use crate::shared::model::judging::{Desk, Input, Refusal, Report, Stage};
use crate::shared::text::problem::excerpt;
use crate::shared::view::judging::results::OpenButton;
use crate::shared::view::judging::scale::Scaled;
use crate::shared::view::judging::text::SIZE;
use crate::shared::view::judging::text_box::TextBox;
use crate::shared::view::{Alert, Board, Card, Field, Spoken};
use crate::text::{InWords, grouped};

#[component]
pub fn Compare(judge: Judge, on_open: Callback<Position>) -> impl IntoView {
    let (state, area) = (judge.page, NodeRef::<Textarea>::new());
    let (report, refusal) = (state.report(), RwSignal::new(None));
    let is_unjudged = move || matches!(state.desk.read().stage(), Stage::Idle);
    let on_edit = Callback::new(move |input: Option<Input>| {
        refusal.set(input.is_none().then_some(Refusal::TooMuchText));
        let Some(input) = input else { return };
        judge.theirs.set(input);
        if let Some(area) = area.get().filter(|_| is_unjudged() && !state.input().text().is_empty())
        {
            state.act(Desk::hand_in);
            // The verdicts come in above it.
            request_animation_frame(move || layout::bring_into_view(&area));
        }
    });
    let theirs = Memo::new(move |_| judge.theirs.get());
    let is_given = move || !theirs.read().text().is_empty() && refusal.read().is_none();
    let comparison = Memo::new(move |_| {
        let report = report.get().filter(|_| is_given())?;
        Some(Comparison::of(&report, theirs.read().text()))
    });
    let finding = move || match report.get().zip(comparison.get()) {
        Some((report, comparison)) => finding(&report, &comparison),
        None if is_given() && is_unjudged() => NOT_COMPARED.get(),
        None => String::new(),
    };
    let details = move || match report.get().zip(comparison.get())? {
        (report, Comparison::Wrong(difference) | Comparison::Miswritten(difference)) => {
            Some(view! { <Case report difference on_open /> })
        }
        _ => None,
    };
    view! {
        <Card title=COMPARE class="compare">
            <Field label=YOUR_OUTPUT>
                <TextBox hook="own-output" area rows=4 input=theirs on_edit />
            </Field>
            <Alert message=move || refusal.get().words() />
            <Spoken text=finding hook="comparison" class="finding" />
            {details}
        </Card>
    }
}

fn finding(report: &Report, comparison: &Comparison) -> String {
    match comparison {
        Comparison::Same => SAME.with([&grouped(&report.cases())]),
        Comparison::Wrong(Difference { index, theirs, .. }) => {
            let text = if theirs.is_empty() { ENDS_EARLY } else { FIRST_WRONG };
            text.with([&(index + 1), &report.case(*index).number])
        }
        Comparison::Miswritten(difference) => MISWRITTEN.with([&(difference.index + 1)]),
        Comparison::Spacing(difference) => SPACING.with([&(difference.index + 1)]),
        Comparison::Extra(line) => EXTRA.with([&excerpt(line)]),
    }
}

/// The two answers to a case, and its board.
#[component]
fn Case(report: Arc<Report>, difference: Difference, on_open: Callback<Position>) -> impl IntoView {
    let case = report.case(difference.index);
    let winning = case.verdict().map(|analysis| analysis.winning).unwrap_or_default();
    let figure = case.position.ok().map(|position| {
        let size = position.size();
        let marked = difference.squares(report.format, size, &winning);
        let (has_stars, has_marks) = (!winning.is_empty(), !marked.is_empty());
        let (board, stars, marks) = if position.fits_the_board() {
            let picture = difference.picture(report.format, &position, &winning);
            (
                view! { <Board picture hook="difference" /> }.into_any(),
                STAR_LEGEND,
                DIFFERENCE_LEGEND,
            )
        } else {
            let position = position.clone();
            (
                view! { <Scaled position winning marked /> }.into_any(),
                DIAMOND_LEGEND,
                POINTER_LEGEND,
            )
        };
        view! {
            {board}
            <p class="note legend">
                <span>{move || SIZE.with([&grouped(&size)]) + ". "}</span>
                <span hidden=!has_stars>{stars} " "</span>
                <span hidden=!has_marks>{marks}</span>
            </p>
            <OpenButton position hook="difference-open" on_open />
        }
    });
    let (ours, theirs) = (&difference.ours, &difference.theirs);
    let (ours, theirs) = (with_marks(ours, theirs), with_marks(theirs, ours));
    view! {
        <dl class="both-answers">
            <dt>{JUDGE_SAYS}</dt>
            <dd translate="no">{ours}</dd>
            <dt>{YOU_SAY}</dt>
            <dd translate="no">{theirs}</dd>
        </dl>
        {figure}
    }
}

fn with_marks(answer: &str, other: &str) -> Vec<AnyView> {
    let piece = |(text, is_marked): (&str, bool)| match text.to_owned() {
        text if is_marked => view! { <mark>{text}</mark> }.into_any(),
        text => text.into_any(),
    };
    marked(answer, other).into_iter().filter(|(text, _)| !text.is_empty()).map(piece).collect()
}
