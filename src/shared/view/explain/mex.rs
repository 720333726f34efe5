//! Why a run has its value: what its moves leave, and the first number missing. A piece opens in turn.

use engine::game::Run;
use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent};
use leptos::html::Section;
use leptos::prelude::*;

use super::addition;
use super::text::*;
use crate::platform::{focus, layout};
use crate::shared::model::explain::{Cut, value};
use crate::shared::model::picture::Pointed;
use crate::shared::view::{Button, Pointing, SpokenNumbers};
use crate::text::numbers::html;

/// With more values than this the list scrolls, and says so.
const MOST_IN_SIGHT: usize = 10;
/// A longer run is drawn as a plain bar.
const MOST_SQUARES_DRAWN: usize = 30;

#[component]
pub fn Mex(
    run: Run,
    /// Pointing at an example cut of `run` shows it on the board.
    #[prop(optional)]
    pointing: Pointing,
    /// With this it is something that was opened: it takes the focus, and can be closed.
    #[prop(optional)]
    on_close: Option<Callback<()>>,
) -> impl IntoView {
    // The lengths of the run, and of each piece that was opened from the one before.
    let trail = RwSignal::new(vec![run.len]);
    let len = move || trail.read().last().copied().unwrap_or(run.len);
    let section = NodeRef::<Section>::new();
    Effect::new(move |opening: Option<bool>| {
        let is_asked_for = trail.read().len() > 1 || on_close.is_some() || opening == Some(true);
        if let Some(section) = section.get().filter(|_| is_asked_for) {
            focus::focus(&section);
            layout::bring_into_view(&section);
        }
        is_asked_for
    });
    let back = move || {
        let whole = *trail.read().iter().nth_back(1)?;
        let go_back = move || trail.update(|trail| trail.truncate(trail.len().max(2) - 1));
        Some(
            view! { <Button label=move || BACK_TO.with([&whole]) hook="mex-back" class="link" on_click=go_back /> },
        )
    };
    let close = on_close
        .map(|on_click| view! { <Button label=CLOSE hook="mex-close" class="link" on_click /> });
    let key = move |event: KeyboardEvent| {
        if let Some(on_close) = on_close.filter(|_| event.key() == "Escape") {
            on_close.run(());
        }
    };
    let title = move || match len() {
        0 => WHY_EMPTY.get(),
        len => WHY_VALUE.with([&len, &value(len)]),
    };
    view! {
        <section
            node_ref=section
            class="mex"
            tabindex="-1"
            aria-labelledby="mex-title"
            data-testid="mex"
            data-length=len
            data-value=move || value(len()).0
            on:keydown=key
        >
            <header>
                <strong id="mex-title" inner_html=move || html(&title())></strong>
                {back}
                {close}
            </header>
            <SpokenNumbers text=move || finding(len()) />
            {move || options(len(), (trail.read().len() == 1).then_some(run), trail, pointing)}
        </section>
    }
}

fn finding(len: usize) -> String {
    let values: Vec<_> = Cut::examples(len).into_iter().map(Cut::value).collect();
    match values.len() {
        0 => NO_MOVES.get(),
        1..=MOST_IN_SIGHT => {
            let sums: Vec<_> = values.iter().map(|sum| format!("[sum {sum}]")).collect();
            MOVES_LEAVE.with([&sums.join(", "), &value(len)])
        }
        count => MOVES_LEAVE.with([&MANY_VALUES.with([&count]), &value(len)]),
    }
}

/// A line for each value that a move leaves, with the missing one in its place among them.
fn options(
    len: usize,
    on_board: Option<Run>,
    trail: RwSignal<Vec<usize>>,
    pointing: Pointing,
) -> impl IntoView {
    let piece = move |len: usize| {
        // The second half of a double tap would land on a piece of the piece.
        let open = move |event: MouseEvent| {
            if event.detail() < 2 {
                pointing.point(None);
                trail.write().push(len);
            }
        };
        view! { <button type="button" aria-label=move || OPEN_PIECE.with([&len]) on:click=open><b class="run-length">{len}</b></button> }
    };
    let option = |cut: &Cut| {
        let square = on_board.map(|run| Pointed::Square(run.first + cut.place - 1));
        view! {
            <li
                translate="no"
                data-testid="mex-option"
                data-value=cut.value().0
                on:pointerenter=move |_: PointerEvent| pointing.point(square)
                on:pointerleave=move |_| pointing.point(None)
            >
                <span
                    class="cut"
                    class:long={len > MOST_SQUARES_DRAWN}
                    style:--of=len.to_string()
                    style:--at=cut.place.to_string()
                    style:--left=cut.left.to_string()
                    style:--right=cut.right.to_string()
                >
                    <i></i>
                </span>
                <span>{piece(cut.left)} {piece(cut.right)}</span>
                <span inner_html=addition(&[value(cut.left), value(cut.right)], cut.value())></span>
            </li>
        }
    };
    let examples = Cut::examples(len);
    let scrolls = examples.len() > MOST_IN_SIGHT;
    // Every value under the mex is there.
    let (under, over) = examples.split_at(value(len).0.into());
    view! {
        <p class="mex-heads" aria-hidden="true" hidden=len == 0>
            <span>{A_CUT}</span>
            <span>{PIECES}</span>
            <span>{WORTH}</span>
        </p>
        <ul class:scroller=scrolls>
            {under.iter().map(option).collect_view()}
            <li class="first-missing">{MISSING} <b class="run-value" translate="no">{value(len).0}</b></li>
            {over.iter().map(option).collect_view()}
        </ul>
        {scrolls.then(|| view! { <p class="note">{VALUES_SCROLL.with([&examples.len()])}</p> })}
    }
}
