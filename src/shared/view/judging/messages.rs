//! The lines under an input.

use engine::game::judge::{Format, Remark};
use leptos::html::Textarea;
use leptos::prelude::*;

use super::desk::DeskState;
use super::text::*;
use crate::shared::model::judging::{Input, Refusal, Stage};
use crate::shared::view::{Alert, Button, Only, Spoken};
use crate::text::InWords;

/// What is going on, what is wrong, and what can be done about it.
#[component]
pub fn Messages(state: DeskState, area: NodeRef<Textarea>) -> impl IntoView {
    let desk = state.desk;
    let progress = move || match desk.read().stage() {
        Stage::Working(judging) => Some(judging.progress()),
        _ => None,
    };
    let alert = Memo::new(move |_| match desk.read().stage() {
        Stage::Judged(report) => complaint(report),
        Stage::Refused(refusal) => refusal.words(),
        _ => String::new(),
    });
    let status = Memo::new(move |_| match desk.read().stage() {
        Stage::Working(_) => JUDGING.get(),
        Stage::Judged(report) => {
            let doubts = report.doubts.iter().map(Remark::words);
            [summary(report)].into_iter().chain(doubts).collect::<Vec<_>>().join("\n")
        }
        Stage::OnTheBoard(doubt) => doubt.words(),
        Stage::Idle if desk.read().is_stale() && !state.input().text().is_empty() => STALE.get(),
        Stage::Idle | Stage::Refused(_) => String::new(),
    });
    let has_two_formats =
        move || matches!(desk.read().stage(), Stage::Refused(Refusal::Input(Remark::TwoFormats)));
    let read_as = move |format: Format| {
        view! { <Button label=move || READ_AS.with([&format.title()]) on_click=move || state.choose(area, format) /> }
    };
    view! {
        <Alert message=alert />
        <Spoken text=status hook="judge-status" class="judge-status" />
        <progress hidden=move || progress().is_none() aria-label=JUDGING value=progress></progress>
        <div class="row judge-actions">
            <Only when=has_two_formats>{read_as(Format::Uva10561)} {read_as(Format::Poj3537)}</Only>
            <Only when=move || !state.input().text().is_empty()>
                <Button label=CLEAR hook="position-clear" class="link" on_click=move || desk.write().replace(Input::default()) />
            </Only>
            <Only when=move || desk.read().can_undo()>
                <Button label=BRING_BACK hook="position-undo" class="link" on_click=move || desk.write().undo() />
            </Only>
        </div>
    }
}
