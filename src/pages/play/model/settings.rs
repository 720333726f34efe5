//! The rules, the players and the view: what applies now, and what to the next game.

use engine::game::{Game, Player, Rules};

use super::{Complaint, Play};
use crate::shared::model::duel::Duel;
use crate::shared::model::games::Unscored;
use crate::shared::model::setup::{Opponent, Setup};

impl Play {
    /// The game on screen, with the players of the next one.
    pub fn next_setup(&self) -> Setup {
        let (now, next) = (self.duel.setup(), self.details().next);
        let opponent = next.opponent.unwrap_or(now.opponent);
        Setup { opponent, you: next.you.unwrap_or(now.you), ..now.clone() }
    }

    pub fn next_rules(&self) -> Rules {
        self.details().next.rules.unwrap_or(self.duel.game().rules())
    }

    /// Another opponent takes over at once. But a finished game keeps its players, a friend takes
    /// over a copy, and a friend's game stays theirs.
    pub fn choose_opponent(&mut self, opponent: Opponent) {
        let now = self.duel.setup().clone();
        let changes = opponent != now.opponent;
        let waits = changes && now.result().is_some();
        self.place.details.next.opponent = waits.then_some(opponent);
        if changes && !waits && now.is_shared() {
            let original = self.details().previous.and_then(|id| self.place.games.get(id));
            let you = self.details().next.you.unwrap_or(Player::First);
            match original
                .filter(|it| it.setup.opponent != Opponent::Friend && it.setup.game == now.game)
            {
                Some(original) => {
                    self.take_up(original.details.id);
                    self.choose_opponent(opponent);
                }
                None => {
                    self.start(Setup { opponent, you, ..self.next_on(now.game.start().size()) })
                }
            }
        } else if changes && !waits && opponent == Opponent::Friend && !now.game.moves().is_empty()
        {
            self.start(Setup { opponent, ..now });
        } else if changes && !waits {
            if !now.game.moves().is_empty() {
                self.place.details.stop_counting(Unscored::Opponent);
            }
            self.change(|duel| *duel = Duel::new(Setup { opponent, ..now }));
        }
        self.place.save_choices();
    }

    /// The person changes sides at once if they have yet to move, and otherwise for the next game.
    pub fn choose_side(&mut self, you: Player) {
        let now = self.duel.setup().clone();
        let changes = you != now.you;
        let waits =
            changes && (now.has_persons_move() || now.is_shared() || now.result().is_some());
        let details = &mut self.place.details;
        details.next.you = waits.then_some(you);
        if changes && !waits {
            let game = Game::new(now.game.start().clone(), now.game.rules());
            if !details.moved && game.start().is_blank() {
                (details.counts, details.unscored) = (true, None);
            }
            self.change(|duel| *duel = Duel::new(Setup { game, you, ..now }));
        }
        self.place.save_choices();
    }

    /// Goes over to the other rules, unless they forbid what is on the board. A game that has been
    /// played out or begun with a friend, or that they would end, keeps its own: the next gets them.
    pub fn switch_rules(&mut self) {
        let (now, rules) = (self.duel.setup(), self.next_rules().other());
        let changes = rules != now.game.rules();
        let is_settled = now.is_shared()
            || !now.game.moves().is_empty() && (now.result().is_some() || would_end(now, rules));
        self.place.details.next.rules = (changes && is_settled).then_some(rules);
        if changes && !is_settled {
            let mut switched = Ok(());
            self.change(|duel| switched = duel.set_rules(rules));
            self.screen.stays_classic = switched.err().map(Complaint::StaysClassic);
        }
        self.place.save_choices();
    }

    /// A move inside the finished game `before` starts the next one, so what waited for that applies.
    pub(super) fn begin_branch(&mut self, before: &Setup) {
        if before.result().is_none() || before.continues(self.duel.setup()) && self.duel.is_over() {
            return;
        }
        let (details, mut setup) = (&mut self.place.details, self.duel.setup().clone());
        if let Some(opponent) = details.next.opponent.take() {
            setup.opponent = opponent;
            details.stop_counting(Unscored::Opponent);
        }
        let rules = details.next.rules.filter(|&rules| !would_end(&setup, rules));
        if let Some(game) = rules.and_then(|rules| setup.game.under(rules).ok()) {
            (setup.game, details.next.rules) = (game, None);
        }
        self.duel = Duel::new(setup);
    }
}

fn would_end(setup: &Setup, rules: Rules) -> bool {
    setup.game.under(rules).is_ok_and(|game| Setup { game, ..setup.clone() }.result().is_some())
}
