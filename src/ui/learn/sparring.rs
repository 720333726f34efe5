//! A small game against Dr. No.

use leptos::prelude::*;

use super::exercises::{Verdict, exercise};
use crate::game::{Analysis, Game, Hint, Level, MirrorStep, Outcome, Player, Position, Rules};
use crate::ui::board::{Board, Picture};
use crate::ui::link::Setup;
use crate::ui::live::{Handler, derived, effect, flag, live, when};
use crate::ui::text::Text;
use crate::ui::text::common::PRO_RULES;
use crate::ui::text::learn::AGAIN;
use crate::ui::widgets::{Button, Switch};
use crate::ui::{browser, duel};

/// What the figure has besides the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extra {
    Nothing,
    RulesSwitch,
    /// Dr. No starts, and plays by the mirror.
    HeMirrors,
    MirrorGuide,
    Overlay,
}

#[derive(Clone, Copy)]
pub struct Sparring {
    setup: RwSignal<Setup>,
    extra: Extra,
}

impl Sparring {
    pub fn new(start: Position, level: Level, extra: Extra) -> Self {
        let you = if extra == Extra::HeMirrors { Player::Second } else { Player::First };
        let sparring = Self {
            setup: RwSignal::new(Setup {
                computer: Some(level),
                you,
                ..Setup::of(Game::new(start, Rules::Classic))
            }),
            extra,
        };
        let reply = move || {
            let game = &mut sparring.setup.write().game;
            let planned =
                Hint::of(game).and_then(Hint::square).filter(|_| extra == Extra::HeMirrors);
            _ = planned
                .or_else(|| level.choose(game, browser::random_seed()))
                .map(|square| game.play(square));
        };
        duel::reply_when(flag(move || duel::computer_is_due(&sparring.setup.read())), reply.into());
        sparring
    }

    /// As an exercise, solved by winning.
    pub fn to_win(self, hook: &'static str, task: Text) -> AnyView {
        let verdict = Verdict::new(None);
        effect(move || {
            let setup = self.setup.read();
            verdict.set((setup.game.outcome() == Outcome::Won(setup.you)).then_some(Ok(())));
        });
        exercise(hook, task.live(), verdict, vec![self.view()])
    }

    pub fn view(self) -> AnyView {
        let Self { setup, extra } = self;
        let guide = move || {
            let game = &setup.read().game;
            let guided =
                extra == Extra::MirrorGuide && game.outcome() == Outcome::Turn(Player::First);
            guided.then(|| MirrorStep::of(&game.position(), game.rules()))
        };
        let picture = move || {
            let Setup { game, you, .. } = setup.get();
            let picture = Picture::of_game(&game, you)
                .advising(guide().flatten().and_then(MirrorStep::square));
            if extra == Extra::Overlay {
                picture.with_values(&Analysis::of(&game.position(), game.rules()))
            } else {
                picture
            }
        };
        let pick = move |square| {
            if !duel::computer_is_due(&setup.get()) {
                _ = setup.write().game.play(square);
            }
        };
        let restart = move |rules: Rules| {
            setup.update(|setup| setup.game = Game::new(setup.game.start().clone(), rules))
        };
        let rules = move || setup.read().game.rules();
        let switch = when(
            move || extra == Extra::RulesSwitch,
            move || {
                let flip = move || {
                    let switched = setup.read().game.under(rules().other());
                    switched.map_or_else(
                        |_| restart(rules().other()),
                        |game| setup.write().game = game,
                    );
                };
                view! { <Switch label=PRO_RULES hook="figure-rules" checked=flag(move || rules() == Rules::Pro) flip /> }.into_any()
            },
        );
        view! {
            <p class="commentary" role="status">
                <strong>{live(move || duel::headline(&setup.read()))}</strong>
                " "
                {live(move || guide().map_or_else(|| duel::story(&setup.read()), duel::guidance))}
            </p>
            <Board picture=derived(picture) pick=Handler::new(pick) />
            <div class="row"><Button label=AGAIN hook="again" press=move || restart(rules()) /> {switch}</div>
        }
        .into_any()
    }
}
