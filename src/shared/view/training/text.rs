//! What is said at missions and at puzzles alike.

use engine::game::puzzle::Grade;
use engine::game::{Player, Run};
use engine::nim::Nimber;

use crate::shared::model::loss::Loss;
use crate::shared::model::puzzles::Difficulty;
use crate::text::{InWords, Text, lengths};

texts! {
    ALL_MISSIONS: "← Missions", "← Misiones";
    START_AGAIN: "Start again", "Reiniciar";
    MORE_HINT: "Another hint", "Otra pista";
    SHOW_MOVE: "Show the move", "Ver la jugada";
    PLAIN_HINT(1): "Play square {0}: after it, you have an answer to whatever he does.",
        "Marca la casilla {0}: a partir de ahí tendrás respuesta para todo lo que haga.";
    RUN_VALUES: "What a run is worth, by its length", "Lo que vale un tramo, según su longitud";
    WORTH: " is worth ", " vale ";

    LOST_BY_STARTING: "It went wrong before the first cross: whoever starts on this board loses. Let Dr. No go first.",
        "El error llegó antes de la primera cruz: en este tablero pierde quien empieza. Deja que salga el Dr. No.";
    LOST_BY_WAITING: "It went wrong before the first cross: whoever starts on this board can win, and you let Dr. No start.",
        "El error llegó antes de la primera cruz: en este tablero gana quien empieza, y le cediste el turno al Dr. No.";
    LOST_TRIPLE(1): "You played square {0} when another square would have made three in a row.",
        "Marcaste la {0} cuando con otra casilla hacías tres seguidas.";
    LOST_POISONED(2): "Square {0} was too close to the cross on {1}: it lets Dr. No finish the row. There was a safe square.",
        "La {0} estaba demasiado cerca de la cruz de la {1}: deja que el Dr. No complete la fila. Había una casilla segura.";
    LOST_UNBALANCED(3): "It went wrong at square {0}. That left {1|a run|runs} of {2}, so Dr. No gets the last safe square.",
        "El error fue la casilla {0}. {1|Quedó un tramo|Quedaron tramos} de {2}, y así la última casilla segura es del Dr. No.";
    LOST_SUM(1): "The sum was {0}, not 0.", "La suma era {0}, y no 0.";
    LET_HIM_START: "Whoever starts on this board loses. Let Dr. No start.",
        "En este tablero pierde quien empieza. Deja que empiece el Dr. No.";

    LOCALE: "en-GB", "es-ES";
    STREAK(1): "Streak: {0} {0|day|days}", "Racha: {0} {0|día|días}";
    BEST(2): "{0} · best: {1}", "{0} · récord: {1}";
    GRADE(1): "Difficulty {0} of 7", "Dificultad {0} de 7";
    EASY: "Easy", "Fácil";
    MEDIUM: "Medium", "Medio";
    HARD: "Hard", "Difícil";
    WORKSHEET_LINK: "A worksheet to print", "Una ficha para imprimir";
    COPY_LINK: "Copy link", "Copiar el enlace";
}

pub fn level_name(level: Difficulty) -> Text {
    match level {
        Difficulty::Easy => EASY,
        Difficulty::Medium => MEDIUM,
        Difficulty::Hard => HARD,
    }
}

/// A grade as filled and empty dots.
pub fn pips(grade: Grade) -> String {
    "●".repeat(grade.number()) + &"○".repeat(Grade::HARDEST.number() - grade.number())
}

impl InWords for Loss {
    fn words(&self) -> String {
        match self {
            Self::WrongSide(Player::First) => LOST_BY_STARTING.get(),
            Self::WrongSide(Player::Second) => LOST_BY_WAITING.get(),
            Self::MissedTriple(square) => LOST_TRIPLE.with([square]),
            Self::Poisoned(square, cross) => LOST_POISONED.with([square, cross]),
            Self::Unbalanced(square, runs) => {
                LOST_UNBALANCED.with([square, &runs.len(), &lengths(runs)])
            }
        }
    }
}

/// The values of `runs` added up, as in "1 ⊕ 3 = 2". Of many, only the total.
pub fn nim_sum(runs: &[Run]) -> String {
    let total: Nimber = runs.iter().map(|run| run.value()).sum();
    if !(2..=8).contains(&runs.len()) {
        return total.to_string();
    }
    let values: Vec<_> = runs.iter().map(|run| run.value().to_string()).collect();
    format!("{} = {total}", values.join(" ⊕ "))
}
