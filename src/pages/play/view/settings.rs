//! The players, the size and the rules, the line that sums them up, and the score.

use engine::game::{Level, Player, Rules};
use leptos::prelude::*;

use super::PlayState;
use super::aids::Mirror;
use super::text::*;
use crate::pages::play::model::{Complaint, Play};
use crate::shared::browser::storage;
use crate::shared::model::games::{self, NextGame, Tally};
use crate::shared::model::setup::{Opponent, Setup};
use crate::shared::text::common::{PRO_RULES, SQUARES};
use crate::shared::text::problem::STAYS_CLASSIC;
use crate::shared::view::{Alert, Button, Choice, Spoken, Switch, TextForm};
use crate::text::{InWords, Text, grouped};

/// The opponents in the order of the list, each with its value there.
const OPPONENTS: [(Opponent, &str); 5] = [
    (Opponent::Computer(Level::Easy), "1"),
    (Opponent::Computer(Level::Medium), "2"),
    (Opponent::Computer(Level::Perfect), "3"),
    (Opponent::Human, "0"),
    (Opponent::Friend, "4"),
];

#[component]
pub fn Summary(state: PlayState) -> impl IntoView {
    view! {
        <Button
            label=move || summary(state.duel.read().setup())
            hook="summary"
            class="summary no-print"
            on_click=move || state.show_settings()
        />
    }
}

#[component]
pub fn Settings(state: PlayState) -> impl IntoView {
    let play = state.play;
    let is_pro = move || play.read().next_rules() == Rules::Pro;
    let refusal =
        move || play.read().screen.stays_classic.as_ref().map(InWords::words).unwrap_or_default();
    let note = move || {
        let play = play.read();
        let waits = play.details().next != NextGame::default();
        waits.then_some(FOR_NEXT_GAME).or(is_pro().then_some(PRO_EXPLAINED)).words()
    };
    view! {
        <section node_ref=state.settings class="settings" tabindex="-1" aria-labelledby="settings-title">
            <h2 id="settings-title">{SETTINGS}</h2>
            <Players state />
            <div class="size">
                <Size state />
                <Button label=ANY_SIZE hook="size-random" on_click=state.action(Play::another_board) />
            </div>
            <Switch label=PRO_RULES hook="rules-toggle" checked=is_pro on_click=move || play.write().switch_rules() />
            <Alert message=refusal />
            <Spoken class="note" hook="settings-note" text=note />
            <Score state />
        </section>
    }
}

/// In a widget, the coach's line says what is wrong with them.
#[component]
pub fn WidgetSettings(state: PlayState) -> impl IntoView {
    let play = state.play;
    let is_pro = move || play.read().next_rules() == Rules::Pro;
    view! {
        <div class="widget-settings size">
            <Size state />
            <Switch label=PRO_RULES hook="rules-toggle" checked=is_pro on_click=move || play.write().switch_rules() />
            <Mirror state />
        </div>
    }
}

#[component]
fn Size(state: PlayState) -> impl IntoView {
    let play = state.play;
    let problem =
        move || play.read().screen.size.as_ref()?.problem.clone().filter(|_| !state.is_bare.get());
    view! {
        <TextForm
            label=SQUARES
            button=APPLY
            hooks=["size-input", "size-apply"]
            digits_only=true
            text=move || play.read().size_text()
            on_input=move |text| play.write().screen.type_size(text)
            on_submit=state.action(Play::apply_size)
            message=move || problem().words()
        />
    }
}

#[component]
fn Players(state: PlayState) -> impl IntoView {
    let play = state.play;
    let opponent = move || play.read().next_setup().opponent;
    let opponents =
        OPPONENTS.map(|(opponent, value)| (value.to_owned(), (move || opponent.words()).into()));
    let other =
        move || if opponent() == Opponent::Friend { FRIEND_FIRST.get() } else { HE_FIRST.get() };
    view! {
        <div class="players">
            <Choice
                label=OPPONENT
                hook="opponent"
                options=opponents.into()
                chosen=move || OPPONENTS.iter().position(|option| option.0 == opponent()).unwrap_or(0)
                on_choose=move |place: usize| play.write().choose_opponent(OPPONENTS[place].0)
            />
            <Choice
                label=FIRST_MOVE
                hook="first-move"
                options=vec![("0".to_owned(), YOU_FIRST.into()), ("1".to_owned(), other.into())]
                chosen=move || usize::from(!play.read().next_setup().is_here(Player::First))
                on_choose=move |place| play.write().choose_side(Player::after(place))
                disabled=move || opponent() == Opponent::Human
            />
        </div>
    }
}

#[component]
fn Score(state: PlayState) -> impl IntoView {
    let opponent = move || state.duel.read().setup().opponent;
    let against = move |(place, level): (usize, Level)| {
        let tally = move || {
            storage::track();
            let Tally { won, lost } =
                games::Score::load(&state.play.read_untracked().place.games.store).tallies()[place]
                    .1;
            format!("{won}–{lost}")
        };
        view! {
            <span class:current=move || opponent() == Opponent::Computer(level)>
                {level_name(level)} " " <b translate="no">{tally}</b> " "
            </span>
        }
    };
    view! {
        <p class="score" data-testid="score" hidden=move || !opponent().is_computer()>
            <span>{SCORE} ": "</span>
            {[Level::Easy, Level::Medium, Level::Perfect].into_iter().enumerate().map(against).collect_view()}
        </p>
    }
}

fn summary(setup: &Setup) -> String {
    let mut parts = vec![SIZE.with([&grouped(&setup.game.start().size())])];
    parts.extend((setup.game.rules() == Rules::Pro).then(|| PRO.get()));
    let (opponent, other_starts) = match setup.opponent {
        Opponent::Computer(level) => (level_name(level), HE_STARTS),
        Opponent::Mirror => (PERFECT, HE_STARTS),
        Opponent::Friend => (BY_LINK, FRIEND_STARTS),
        Opponent::Human => (TWO_PLAYERS, YOU_START),
    };
    parts.push(opponent.get());
    if setup.opponent != Opponent::Human {
        parts.push(if setup.you == Player::First { YOU_START } else { other_starts }.get());
    }
    parts.join(" · ")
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

impl InWords for Complaint {
    fn words(&self) -> String {
        match self {
            Self::Size(bad) => bad.words(),
            Self::StaysClassic(bad) => STAYS_CLASSIC.with([&bad.words()]),
        }
    }
}
