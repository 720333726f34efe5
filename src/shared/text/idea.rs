//! The idea that wins a position, in words: as a hint, and after a slip.

use engine::game::{Hint, Idea, Player, Position, Run, Slip, Win};
use engine::nim::Nimber;

use super::duel::NOBODY_WINS;
use crate::shared::model::duel::{Duel, HintStage};
use crate::shared::model::loss::Loss;
use crate::text::{Text, lengths};

texts! {
    RUNS_TO_COME: "A cross spoils two squares on each side, and the rest form runs.",
        "Una cruz inutiliza dos casillas a cada lado, y las demás forman tramos.";
    RUNS_IN_SIGHT: "The unshaded squares are safe, and form runs.", "Las casillas sin sombrear son seguras, y forman tramos.";
    AIM_TRIPLE: "Look for two crosses that are close together.", "Busca dos cruces que estén muy juntas.";
    AIM_LAST: "One move can leave no run at all.", "Con una jugada puedes no dejar ninguno.";
    AIM_TWINS: "Leave runs in pairs of equal length.", "Deja parejas de tramos igual de largos.";
    AIM_VALUES: "Leave unequal runs that are worth the same, as one square and three are.",
        "Deja tramos distintos que valgan lo mismo, como una casilla y tres.";
    AIM_SUM: "Pairs will not do: leave runs whose values cancel out.", "No bastan parejas: deja tramos cuyos valores se anulen.";
    REGION(2): "Look between squares [square {0}] and [square {1}].", "Busca entre las casillas [square {0}] y [square {1}].";
    PLAY(2): "Play square [square {0}]: it {1}.", "Marca la casilla [square {0}]: {1}.";
    NO_WIN: "No move wins against best play. Keep away from the crosses, and hope for a slip.",
        "Si tu rival no falla, ninguna jugada gana. Aléjate de las cruces y espera un error.";

    MAKES_TRIPLE: "completes three in a row", "completa tres seguidas";
    TAKES_LAST: "leaves no safe square", "no deja ninguna casilla segura";
    LEAVES_TWINS(1): "leaves runs of [length {0}], so you can copy each move in the twin run",
        "deja tramos de [length {0}], y podrás copiar cada jugada en el tramo gemelo";
    LEAVES_ALIKE(1): "leaves runs of [length {0}], which are worth the same and so act as twins",
        "deja tramos de [length {0}], que valen lo mismo y por eso son como gemelos";
    LEAVES_PAIRS(2): "leaves runs of [length {0}], worth {1}, and those cancel in pairs",
        "deja tramos de [length {0}], que valen {1} y se anulan por parejas";
    LEAVES_NOUGHT(1): "leaves a run of [length {0}], which is worth [value 0]: whoever starts in it loses",
        "deja un tramo de [length {0}], que vale [value 0]: pierde quien empieza en él";
    LEAVES_MANY(1): "leaves {0} runs whose values cancel in pairs", "deja {0} tramos cuyos valores se anulan por parejas";

    WRONG_TO_START: "It went wrong before the first cross: whoever starts on this board loses. Let Dr. No start.",
        "El error llegó antes de la primera cruz: en este tablero pierde quien empieza. Deja que empiece el Dr. No.";
    WRONG_TO_WAIT: "It went wrong before the first cross: whoever starts on this board can win. Dr. No started.",
        "El error llegó antes de la primera cruz: en este tablero puede ganar quien empieza. Y empezó el Dr. No.";
    LET_HIM_START: "Whoever starts on this board loses. Let Dr. No start.",
        "En este tablero pierde quien empieza. Deja que empiece el Dr. No.";
    MISSED_TRIPLE(1): "You played square [square {0}] when another made three in a row.",
        "Marcaste la [square {0}] cuando con otra hacías tres seguidas.";
    GAVE_TRIPLE(2): "Square [square {0}] was within two of the cross on [square {1}], which gives three in a row away.",
        "La [square {0}] estaba a una o dos casillas de la cruz de la [square {1}], y eso regala las tres seguidas.";
    LEFT_RUNS(3): "It went wrong at square [square {0}], which left {1|a run|runs} of [length {2}].",
        "El error fue la [square {0}], que dejó {1|un tramo|tramos} de [length {2}].";
}

/// The most runs that a sentence lists.
const MOST_LISTED: usize = 6;

/// As much of the hint as has been asked for.
pub fn hint(duel: &Duel) -> Option<String> {
    if let Some(region) = duel.hinted_region() {
        return Some(REGION.with([region.start(), region.end()]));
    }
    Some(match duel.hint()? {
        (Hint::Lost, _) => NO_WIN.get(),
        (Hint::Drawn, _) => NOBODY_WINS.get(),
        (Hint::Win(Win { idea: Idea::Triple, .. }), HintStage::Idea) => AIM_TRIPLE.get(),
        (Hint::Win(win), HintStage::Idea) => {
            let runs = if duel.position().is_blank() { RUNS_TO_COME } else { RUNS_IN_SIGHT };
            [runs.get(), aim(win.idea).get()].join(" ")
        }
        (Hint::Win(win), _) => PLAY.with([&win.square, &what_it_does(duel.position(), win)]),
    })
}

/// What went wrong, for someone who is to try again. It names no winning square.
pub fn slip(loss: &Loss) -> String {
    let (slip @ Slip { position, square, .. }, win) = match loss {
        Loss::Side(Player::First) => return WRONG_TO_START.get(),
        Loss::Side(Player::Second) => return WRONG_TO_WAIT.get(),
        Loss::Slip(slip, win) => (slip, win),
    };
    match slip.too_close_to() {
        Some(cross) => GAVE_TRIPLE.with([square, &cross]),
        None if win.idea == Idea::Triple => MISSED_TRIPLE.with([square]),
        None => {
            let left = position.toggled(*square).runs();
            [LEFT_RUNS.with([square, &left.len(), &lengths(&left)]), aim(win.idea).get()].join(" ")
        }
    }
}

/// The end of a sentence whose subject is the winning move.
pub fn what_it_does(position: &Position, win: Win) -> String {
    let left = position.toggled(win.square).runs();
    match (win.idea, left.len()) {
        (Idea::Triple, _) => MAKES_TRIPLE.get(),
        (Idea::LastSquare, _) => TAKES_LAST.get(),
        (Idea::EqualRuns, _) => LEAVES_TWINS.with([&lengths(&left)]),
        (_, 1) => LEAVES_NOUGHT.with([&lengths(&left)]),
        (Idea::EqualValues, 2) => LEAVES_ALIKE.with([&lengths(&left)]),
        (_, ..=MOST_LISTED) => {
            let worth = |run: &Run| format!("[value {}]", parts(run.value(), win.idea));
            let values: Vec<_> = left.iter().map(worth).collect();
            LEAVES_PAIRS.with([&lengths(&left), &values.join(", ")])
        }
        (_, count) => LEAVES_MANY.with([&count]),
    }
}

/// A value in the parts that pair off: 3 is "2+1" if only the sum finds the move.
pub fn parts(Nimber(value): Nimber, idea: Idea) -> String {
    match value & value.saturating_sub(1) {
        rest if rest > 0 && idea == Idea::Sum => {
            format!("{}+{}", parts(Nimber(rest), idea), value - rest)
        }
        _ => value.to_string(),
    }
}

fn aim(idea: Idea) -> Text {
    match idea {
        Idea::Triple => AIM_TRIPLE,
        Idea::LastSquare => AIM_LAST,
        Idea::EqualRuns => AIM_TWINS,
        Idea::EqualValues => AIM_VALUES,
        Idea::Sum => AIM_SUM,
    }
}
