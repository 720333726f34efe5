//! The size, the rules and the opponent.

use leptos::prelude::*;

use super::Play;
use crate::game::{Player, Rules};
use crate::ui::link::Setup;
use crate::ui::live::{Handler, derived, flag};
use crate::ui::text::common::{PRO_RULES, SQUARES};
use crate::ui::text::play::*;
use crate::ui::widgets::{Alert, Card, Choice, NumberField, Switch, prose};

#[component]
pub fn Settings(play: Play) -> impl IntoView {
    view! {
        <Card title=SETTINGS class="settings">
            <div class="row">
                <NumberField
                    label=SQUARES
                    button=APPLY
                    hooks=["size-input", "size-apply"]
                    text=play.size_text
                    problem=play.problems.size
                    apply=Handler::new(move |_| play.new_game())
                />
            </div>
            <div class="row">
                <Choice
                    label=OPPONENT
                    hook="opponent"
                    options=&[HUMAN, EASY, MEDIUM, PERFECT]
                    chosen=derived(move || play.session.read().setup.opponent())
                    choose=Handler::new(move |i| play.change(&|session| session.setup.computer = Setup::COMPUTERS[i]))
                />
                <Choice
                    label=FIRST_MOVE
                    hook="first-move"
                    options=&[YOU_FIRST, HE_FIRST]
                    chosen=derived(move || play.session.read().setup.bond() as usize)
                    choose=Handler::new(move |i| play.change(&|session| session.setup.you = Player::after(i)))
                    disabled=flag(move || play.session.read().setup.computer.is_none())
                />
            </div>
            <div class="row rules">
                <Switch label=PRO_RULES hook="rules-toggle" checked=flag(move || play.game().rules() == Rules::Pro) flip=move || play.switch_rules() />
                {prose("note", PRO_EXPLAINED.live())}
            </div>
            <Alert problem=play.problems.rules />
        </Card>
    }
}
