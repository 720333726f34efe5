//! A game in words: whose turn it is, what has happened, the hints and the coach.

use engine::game::{MirrorStep, Outcome, Player, Rules, Slip};

pub use super::idea::hint;
use crate::shared::model::coach::{Blunder, Defeat};
use crate::shared::model::duel::Duel;
use crate::shared::model::setup::{Agent, Opponent};
use crate::text::{InWords, list};

texts! {
    BOND: "Bond", "Bond";
    DR_NO: "Dr. No", "el Dr. No";
    TO_MOVE(1): "{0} to move.", "Juega {0}.";
    YOUR_MOVE(1): "Your move, {0}.", "Te toca, {0}.";
    FRIENDS_MOVE: "Your friend’s move.", "Le toca a tu rival.";
    THINKING: "Dr. No is thinking…", "El Dr. No está pensando…";
    WINS(1): "{0} wins!", "¡Gana {0}!";
    DRAW: "A draw.", "Tablas.";
    LAST_MOVE(2): "{0} played square {1}.", "{0} marcó la casilla {1}.";
    BY_TRIPLE: "Three in a row.", "Tres seguidas.";
    BY_LAST_SQUARE: "No free square is left.", "No quedan casillas libres.";
    TOO_SHORT: "Three crosses do not fit on this board.", "En este tablero no caben tres cruces.";
    ALREADY_OVER: "This position is a finished game.", "Esta posición es una partida terminada.";
    CLASSIC_GOAL: "Whoever completes three crosses in a row wins, no matter who drew them.",
        "Gana quien complete tres cruces seguidas, las haya puesto quien sea.";
    PRO_GOAL: "Whoever takes the last free square wins.", "Gana quien se lleve la última casilla libre.";
    NOBODY_WINS: "Nobody can win: three crosses do not fit on this board.", "Nadie puede ganar: en este tablero no caben tres cruces.";

    GUIDE_CENTRE(1): "Take the centre, square {0}.", "Ocupa el centro, la casilla {0}.";
    GUIDE_MIRROR(2): "Mirror square {0} with square {1}.", "Responde a la casilla {0} con su reflejo, la {1}.";
    GUIDE_TRIPLE(1): "Don’t mirror now: square {0} makes three in a row.", "Ahora no imites: la casilla {0} completa tres seguidas.";
    GUIDE_WAIT: "The board is symmetric. The next cross gets mirrored.", "El tablero es simétrico. La próxima cruz tendrá su reflejo.";
    GUIDE_GONE: "The mirror strategy does not apply to this position.", "La estrategia del espejo no sirve en esta posición.";

    NO_SAFE_SQUARE: "No safe square was left.", "No quedaba ninguna casilla segura.";
    NEXT_TO(3): "{0} was next to {1}, so {2} finished the row.", "La {0} estaba pegada a la {1}, y {2} completó la fila.";
    ONE_APART(3): "{0} left one gap to {1}, so {2} filled it.", "La {0} quedó a un hueco de la {1}, y {2} lo rellenó.";
    MISSED_TRIPLE(2): "Square {0} would have made three in a row, and {1} got there first.",
        "Con la {0} había tres seguidas, y {1} no perdonó.";
    SLIPPED(5): "{4} would have won on move {3} with {2|square|squares} {1}, instead of {0}.",
        "{4} ganaba en la jugada {3} con {2|la|las} {1}, en vez de la {0}.";
    NEVER_A_WIN(1): "{0} never had a winning move.", "{0} nunca tuvo una jugada ganadora.";
}

impl InWords for Agent {
    fn words(&self) -> String {
        match self {
            Self::Bond => BOND.get(),
            Self::DrNo => DR_NO.get(),
        }
    }
}

/// The name alone, as on a badge or when speaking to them.
pub fn bare_name(agent: Agent) -> &'static str {
    match agent {
        Agent::Bond => "Bond",
        Agent::DrNo => "Dr. No",
    }
}

/// Whose turn it is, or who has won.
pub fn headline(duel: &Duel) -> String {
    let setup = duel.setup();
    match duel.outcome() {
        Outcome::Turn(_) if duel.computer_is_due() => THINKING.get(),
        Outcome::Turn(mover) if setup.opponent != Opponent::Human && mover == setup.you => {
            YOUR_MOVE.with([&bare_name(setup.agent(mover))])
        }
        Outcome::Turn(_) if setup.opponent == Opponent::Friend => FRIENDS_MOVE.get(),
        Outcome::Turn(mover) => TO_MOVE.with([&setup.agent(mover).words()]),
        Outcome::Won(winner) => WINS.with([&setup.agent(winner).words()]),
        Outcome::Draw => DRAW.get(),
    }
}

pub fn goal(rules: Rules) -> String {
    match rules {
        Rules::Classic => CLASSIC_GOAL.get(),
        Rules::Pro => PRO_GOAL.get(),
    }
}

/// The last move and how it ended the game or, before any move, the goal.
pub fn story(duel: &Duel) -> String {
    let (played, rules) = (duel.game().played(), duel.game().rules());
    let Some(square) = played.last() else {
        return if duel.is_over() { ALREADY_OVER.get() } else { goal(rules) };
    };
    let mover = duel.setup().agent(Player::after(played.len() - 1));
    let last_move = LAST_MOVE.with([&mover.words(), square]);
    let ending = match (duel.outcome(), rules) {
        (Outcome::Turn(_), _) => return last_move,
        (Outcome::Won(_), Rules::Classic) => BY_TRIPLE,
        (Outcome::Won(_), Rules::Pro) => BY_LAST_SQUARE,
        (Outcome::Draw, _) => TOO_SHORT,
    };
    format!("{last_move} {}", ending.get())
}

pub fn guidance(step: Option<MirrorStep>) -> String {
    match step {
        Some(MirrorStep::Centre(square)) => GUIDE_CENTRE.with([&square]),
        Some(MirrorStep::Mirror { of, square }) => GUIDE_MIRROR.with([&of, &square]),
        Some(MirrorStep::Triple(square)) => GUIDE_TRIPLE.with([&square]),
        Some(MirrorStep::Wait) => GUIDE_WAIT.get(),
        None => GUIDE_GONE.get(),
    }
}

/// Where the game on the board was lost, in plain words.
pub fn defeat(duel: &Duel) -> Option<String> {
    let Defeat { winner, blunder: last_move, slip } = Defeat::of(duel.game())?;
    let how = last_move.map(|last_move| blunder(last_move, duel.setup().agent(winner)));
    if !matches!(last_move, None | Some(Blunder::TooClose { forced: true, .. })) {
        return how;
    }
    // The game was lost before its last move.
    let loser = duel.setup().agent(winner.other()).words();
    let why = match slip {
        Some(Slip { earlier, square, winning, .. }) => {
            SLIPPED.with([&square, &list(&winning), &winning.len(), &(earlier + 1), &loser])
        }
        None => NEVER_A_WIN.with([&loser]),
    };
    Some(how.map_or_else(|| why.clone(), |how| format!("{how} {why}")))
}

/// What the loser's last move did. It names no move that would have won earlier.
pub fn blunder(blunder: Blunder, winner: Agent) -> String {
    match blunder {
        Blunder::MissedTriple(square) => MISSED_TRIPLE.with([&square, &winner.words()]),
        Blunder::TooClose { square, cross, forced } => {
            let text = if square.abs_diff(cross) == 1 { NEXT_TO } else { ONE_APART };
            let how = text.with([&square, &cross, &winner.words()]);
            if forced { format!("{} {how}", NO_SAFE_SQUARE.get()) } else { how }
        }
    }
}
