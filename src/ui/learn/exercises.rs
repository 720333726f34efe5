//! Exercises that the engine checks.

use leptos::prelude::*;

use crate::game::{Position, Rules, Square};
use crate::ui::board::{Board, Picture};
use crate::ui::live::{Handler, Live, derived, flag, live};
use crate::ui::problem::{Problem, illegal, read_number};
use crate::ui::text::Text;
use crate::ui::text::learn::{ANSWER, CHECK, EXERCISE, NOT_YET, RIGHT};
use crate::ui::widgets::{NumberField, prose, spoken};

/// The last answer: right, or why not.
pub type Verdict = RwSignal<Option<Result<(), Problem>>>;

/// Says why playing a square is not the answer.
pub type Check = fn(&Position, Square) -> Result<(), Problem>;

pub fn exercise(
    hook: &'static str,
    task: Live<String>,
    verdict: Verdict,
    parts: Vec<AnyView>,
) -> AnyView {
    let words = move || match &*verdict.read() {
        None => String::new(),
        Some(Ok(())) => RIGHT.get(),
        Some(Err(why)) => NOT_YET.with([&why.words()]),
    };
    view! {
        <div class="card exercise" data-testid=hook data-solved=flag(move || matches!(*verdict.read(), Some(Ok(()))))>
            <h3>{EXERCISE.live()}</h3>
            {prose("", task)}
            {parts}
            {spoken("feedback", "feedback", live(words))}
        </div>
    }
    .into_any()
}

/// A board on which one move is asked for. The right one is drawn.
pub fn one_move(
    position: RwSignal<Position>,
    rules: Rules,
    check: Check,
    verdict: Verdict,
) -> AnyView {
    let last = RwSignal::new(0);
    let solved = move || matches!(*verdict.read(), Some(Ok(())));
    let pick = move |square| {
        if !solved() {
            let legal = position
                .read()
                .play(square, rules)
                .map_err(|why| Problem::new(move || illegal(square, why)));
            last.set(square);
            verdict.set(Some(legal.and_then(|_| check(&position.read(), square))));
        }
    };
    let picture = move || {
        Picture::of(
            &if solved() { position.read().toggled(last.get()) } else { position.get() },
            rules,
        )
    };
    view! { <Board picture=derived(picture) pick=Handler::new(pick) /> }.into_any()
}

pub fn puzzle(hook: &'static str, task: Text, position: Position, check: Check) -> AnyView {
    let verdict = Verdict::new(None);
    exercise(
        hook,
        task.live(),
        verdict,
        vec![one_move(RwSignal::new(position), Rules::Classic, check, verdict)],
    )
}

/// A question whose answer is a number.
pub fn question(hook: &'static str, task: Live<String>, answer: u64, help: Text) -> AnyView {
    let verdict = Verdict::new(None);
    let check = move |text: String| {
        verdict.set(None);
        let typed = read_number(&text, 0..=u64::MAX)?;
        verdict.set(Some(if typed == answer { Ok(()) } else { Err(help.into()) }));
        Ok(())
    };
    let field = view! { <NumberField label=ANSWER button=CHECK hooks=["answer", "check"] text=RwSignal::default() apply=Handler::new(check) /> };
    exercise(hook, task, verdict, vec![field.into_any()])
}
