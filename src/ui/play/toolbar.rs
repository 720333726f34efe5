//! The buttons under the board.

use leptos::prelude::*;

use super::session::Session;
use super::{Play, advice};
use crate::game::Position;
use crate::ui::live::{flag, when};
use crate::ui::text::common::{CANCEL, NIM_VALUES};
use crate::ui::text::play::*;
use crate::ui::widgets::{Button, Switch};

#[component]
pub fn Toolbar(play: Play) -> impl IntoView {
    view! {
        <div class="toolbar">
            {when(move || !play.is_editing(), move || playing(play))}
            {when(move || play.is_editing(), move || editing(play))}
        </div>
    }
}

fn playing(play: Play) -> AnyView {
    let new_game = move || {
        play.problems.size.set(play.new_game().err());
        if play.problems.size.read().is_some() {
            _ = crate::ui::browser::find("[data-testid=size-input]").map(|field| field.focus());
        }
    };
    view! {
        <Button label=UNDO hook="undo" press=move || play.change(&Session::undo) disabled=flag(move || !play.session.read().can_undo()) />
        <Button label=REDO hook="redo" press=move || play.change(&Session::redo) disabled=flag(move || !play.session.read().can_redo()) />
        <Button label=HINT hook="hint" press=move || play.passing.write().hint = true disabled=flag(move || !advice::is_playing(play)) />
        <Switch
            label=NIM_VALUES
            hook="nim-toggle"
            checked=flag(move || play.session.read().setup.overlay)
            flip=move || play.change(&|session| session.setup.overlay ^= true)
        />
        <Button label=NEW_GAME hook="new-game" class="primary" press=new_game />
    }
    .into_any()
}

fn editing(play: Play) -> AnyView {
    let clear = move || {
        play.passing.update(|passing| {
            passing.draft = passing.draft.as_ref().and_then(|draft| Position::empty(draft.size()))
        })
    };
    let done = move || {
        let draft = play.passing.read().draft.clone();
        draft.iter().for_each(|draft| play.start_from(draft, play.game().rules()));
    };
    view! {
        <Button label=CANCEL hook="edit-cancel" press=move || play.passing.write().draft = None />
        <Button label=EDIT_CLEAR hook="edit-clear" press=clear />
        <Button label=EDIT_DONE hook="edit-done" class="primary" press=done />
    }
    .into_any()
}
