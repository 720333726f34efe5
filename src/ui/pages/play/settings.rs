//! The view, the rules, the players and the size, and the score.

use leptos::prelude::*;

use super::PlayState;
use super::overlay::OverlaySwitch;
use super::text::*;
use crate::game::{Level, Player, Rules};
use crate::model::games::{NextGame, Tally};
use crate::model::play::Complaint;
use crate::model::setup::Opponent;
use crate::ui::components::{Alert, Button, Choice, Show, Spoken, Switch, TextForm};
use crate::ui::text::common::{PRO_RULES, SQUARES};
use crate::ui::text::problem::STAYS_CLASSIC;
use crate::ui::text::{InWords, Text};

/// The opponents in the order of the list, each with its value there.
const OPPONENTS: [(Opponent, &str); 5] = [
    (Opponent::Computer(Level::Easy), "1"),
    (Opponent::Computer(Level::Medium), "2"),
    (Opponent::Computer(Level::Perfect), "3"),
    (Opponent::Human, "0"),
    (Opponent::Friend, "4"),
];

#[component]
pub fn Settings(state: PlayState) -> impl IntoView {
    let PlayState { play, duel, .. } = state;
    let is_pro = Memo::new(move |_| duel.read().game().rules() == Rules::Pro);
    let bad_size = move || match play.read().complaint() {
        Some(Complaint::Size(bad)) => bad.words(),
        _ => String::new(),
    };
    let stays_classic = move || match play.read().complaint() {
        Some(Complaint::StaysClassic(bad)) => STAYS_CLASSIC.with([&bad.words()]),
        _ => String::new(),
    };
    let note = move || {
        let waits = (play.read().next_game() != NextGame::default()).then_some(FOR_NEXT_GAME);
        waits.or(is_pro.get().then_some(PRO_EXPLAINED)).words()
    };
    view! {
        <div class="settings no-print" role="group" aria-label=SETTINGS>
            <div class="switches">
                <OverlaySwitch state />
                <Switch label=PRO_RULES hook="rules-toggle" checked=is_pro on_click=move || play.write().switch_rules() />
            </div>
            <Players state />
            <div class="size">
                <TextForm
                    label=SQUARES
                    button=APPLY
                    hooks=["size-input", "size-apply"]
                    digits_only=true
                    text=move || play.read().size_text()
                    on_input=move |text| play.write().type_size(text)
                    on_submit=move |()| play.write().new_game()
                    message=bad_size
                />
                <Button label=ANY_SIZE hook="size-random" on_click=move || play.write().another_board() />
            </div>
            <Alert message=stays_classic />
            <Spoken class="note" hook="settings-note" text=note />
            <Show when=move || duel.read().setup().opponent.is_computer()>
                <Score state />
            </Show>
        </div>
    }
}

#[component]
fn Players(state: PlayState) -> impl IntoView {
    let play = state.play;
    let next = Memo::new(move |_| {
        let setup = play.read().next_setup();
        (setup.opponent, setup.you)
    });
    let opponents =
        OPPONENTS.map(|(opponent, value)| (value.to_owned(), (move || opponent.words()).into()));
    let other =
        move || if next.get().0 == Opponent::Friend { FRIEND_FIRST.get() } else { HE_FIRST.get() };
    view! {
        <div class="players">
            <Choice
                label=OPPONENT
                hook="opponent"
                options=opponents.into()
                chosen=move || OPPONENTS.iter().position(|option| option.0 == next.get().0).unwrap_or(0)
                on_choose=move |place: usize| play.write().choose_opponent(OPPONENTS[place].0)
            />
            <Choice
                label=FIRST_MOVE
                hook="first-move"
                options=vec![("0".to_owned(), YOU_FIRST.into()), ("1".to_owned(), other.into())]
                chosen=move || usize::from(next.get().0 != Opponent::Human && next.get().1 == Player::Second)
                on_choose=move |place| play.write().choose_side(Player::after(place))
                disabled=move || next.get().0 == Opponent::Human
            />
        </div>
    }
}

#[component]
fn Score(state: PlayState) -> impl IntoView {
    let score = Memo::new(move |_| state.play.read().score());
    let against = move |(level, Tally { won, lost }): (Level, Tally)| {
        view! {
            <span class:current=move || state.duel.read().setup().opponent == Opponent::Computer(level)>
                {level_name(level)} " " <b>{format!("{won}–{lost}")}</b> " "
            </span>
        }
    };
    view! {
        <p class="score" data-testid="score">
            <span>{SCORE} ": "</span>
            {move || score.get().0.into_iter().map(against).collect_view()}
        </p>
    }
}

fn level_name(level: Level) -> Text {
    match level {
        Level::Easy => EASY,
        Level::Medium => MEDIUM,
        Level::Perfect => PERFECT,
    }
}

impl InWords for Opponent {
    fn words(&self) -> String {
        match *self {
            Self::Computer(level) => AT_LEVEL.with([&level_name(level).get()]),
            Self::Mirror => Self::Computer(Level::Perfect).words(),
            Self::Human => HUMAN.get(),
            Self::Friend => FRIEND.get(),
        }
    }
}
