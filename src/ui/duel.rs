//! What every game on a page needs: its state in words, and a computer that takes its turn.

use leptos::prelude::*;

use super::board::Agent;
use super::browser;
use super::link::Setup;
use super::live::{Handler, Live, effect};
use super::text::common::*;
use crate::game::{MirrorStep, Outcome, Player, Rules};

/// Long enough to see one's own cross land before the reply.
const THINKING_MS: u64 = 400;

/// Whether the turn is the computer's, wherever in the move list.
pub fn is_computers_turn(setup: &Setup) -> bool {
    setup.computer.is_some() && setup.game.outcome() == Outcome::Turn(setup.you.other())
}

/// The computer moves only at the end of the move list.
pub fn computer_is_due(setup: &Setup) -> bool {
    setup.game.ahead().is_empty() && is_computers_turn(setup)
}

/// Runs `reply` a moment after `due` becomes true. Any change in between starts the wait again.
pub fn reply_when(due: Live<bool>, reply: Handler) {
    effect(move || {
        if due() {
            let reply = reply.clone();
            browser::after(THINKING_MS, Box::new(move || untrack(|| reply.run(()))));
        }
    });
}

/// Whose turn it is, or who has won.
pub fn headline(setup: &Setup) -> String {
    let name = |player| Agent::of(player, setup.bond()).name();
    match setup.game.outcome() {
        Outcome::Turn(_) if computer_is_due(setup) => THINKING.get(),
        Outcome::Turn(mover) if setup.computer.is_some() && mover == setup.you => YOUR_MOVE.get(),
        Outcome::Turn(mover) => TO_MOVE.with([&name(mover)]),
        Outcome::Won(winner) => WINS.with([&name(winner)]),
        Outcome::Draw => DRAW.get(),
    }
}

/// The last move and how it ended the game or, before any move, the goal.
pub fn story(setup: &Setup) -> String {
    let (game, classic) = (&setup.game, setup.game.rules() == Rules::Classic);
    let Some(square) = game.played().last() else {
        let playing = matches!(game.outcome(), Outcome::Turn(_));
        return if !playing {
            ALREADY_OVER
        } else if classic {
            CLASSIC_GOAL
        } else {
            PRO_GOAL
        }
        .get();
    };
    let mover = Agent::of(Player::after(game.played().len() - 1), setup.bond());
    let last_move = LAST_MOVE.with([&mover.name(), square]);
    let ending = match game.outcome() {
        Outcome::Turn(_) => return last_move,
        Outcome::Won(_) if classic => BY_TRIPLE,
        Outcome::Won(_) => BY_LAST_SQUARE,
        Outcome::Draw => TOO_SHORT,
    };
    format!("{last_move} {}", ending.get())
}

/// What the mirror guide says.
pub fn guidance(step: Option<MirrorStep>) -> String {
    match step {
        Some(MirrorStep::Centre(square)) => GUIDE_CENTRE.with([&square]),
        Some(MirrorStep::Mirror { of, square }) => GUIDE_MIRROR.with([&of, &square]),
        Some(MirrorStep::Triple(square)) => GUIDE_TRIPLE.with([&square]),
        Some(MirrorStep::Wait) => GUIDE_WAIT.get(),
        None => GUIDE_GONE.get(),
    }
}
