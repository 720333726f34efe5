//! The puzzles and the worksheet.

use engine::game::Position;

use super::model::NoPuzzle;
use crate::shared::text::problem::excerpt;
use crate::text::{InWords, Text};

texts! {
    HOMEWORK: "A position to win", "Una posición para ganar";
    PRACTICE_NUMBER(2): "{0}, no. {1}", "{0}, n.º {1}";
    SECOND_CHANCE(2): "A second chance, {0} of {1}", "Segunda oportunidad, {0} de {1}";
    RULE: "You and Dr. No take turns to draw a cross. *Whoever completes three in a row wins.*",
        "El Dr. No y tú ponéis cruces por turnos. *Gana quien complete tres seguidas.*";
    GOAL: "Complete three crosses in a row. A shaded square lets Dr. No do it first.",
        "Completa tres cruces seguidas. Si pisas lo sombreado, las hace el Dr. No.";
    SHADING: "A shaded square lets Dr. No win.", "Si pisas lo sombreado, gana el Dr. No.";
    TASK_AGAIN(1): "You played square {0} here. Now find the win.", "Aquí marcaste la {0}. Busca ahora la victoria.";
    TAKE_BACK: "Take it back", "Deshacer";
    GO_BACK: "No move wins from here: go back.", "Desde aquí no hay jugada que gane: vuelve atrás.";

    WEEK: "The week’s puzzles", "Los retos de la semana";
    DAY_SOLVED(1): "{0}: solved", "{0}: resuelto";
    DAY_OPEN(1): "{0}: open", "{0}: por resolver";
    DAY_TO_COME(1): "{0}: still to come", "{0}: aún no ha llegado";
    NOT_TODAY: "This is not today’s puzzle.", "Este no es el reto de hoy.";
    STILL_COUNTS: "This is not today’s, but it still counts for your streak.", "No es el de hoy, pero aún cuenta para tu racha.";
    UNFINISHED: "The puzzle that you began still counts for your streak.", "El reto que empezaste aún cuenta para tu racha.";
    FINISH_IT: "Finish it", "Terminarlo";

    SOLVED: "Solved.", "Resuelto.";
    SOLVED_IN(2): "Solved in {0} {0|try|tries}, with {1} {1|hint|hints}.", "Resuelto en {0} {0|intento|intentos}, con {1} {1|pista|pistas}.";
    SOLVED_UNAIDED(1): "Solved in {0} {0|try|tries}, with no hints.", "Resuelto en {0} {0|intento|intentos}, sin pistas.";
    NEXT_AT_MIDNIGHT(2): "The next one comes at midnight, in {0}\u{a0}h {1}\u{a0}min.", "El próximo llega a medianoche, dentro de {0}\u{a0}h {1}\u{a0}min.";
    SHARE: "Share the result", "Compartir el resultado";
    HAND_IN: "Copy it to hand in", "Copiarlo para entregar";
    MOVES(1): "The moves: {0}.", "Las jugadas: {0}.";
    NEXT_PUZZLE: "Next puzzle", "Siguiente reto";
    KEEP_PRACTISING: "Keep practising", "Seguir entrenando";
    HOW_TO_SOLVE: "How to work it out", "Cómo se calcula";
    METHOD: "The unshaded squares form runs. Leave runs whose values cancel out.", "Las casillas sin sombrear forman tramos. Deja tramos cuyos valores se anulen.";
    SUM_AT_THE_START: "This was the sum before your first move:", "Esta era la suma antes de tu primera jugada:";
    TO_THE_LESSON: "The lesson explains it", "La lección lo explica";

    IS_LOST(1): "“{0}” is lost for whoever moves: no move wins against best play, so it makes no puzzle.",
        "«{0}» está perdida para quien mueve: si el rival no falla, ninguna jugada gana. No sirve como reto.";
    IS_FINISHED(1): "“{0}” is a finished game, so it makes no puzzle.", "«{0}» es una partida terminada, así que no sirve como reto.";
    IS_DRAWN(1): "“{0}” is too short for three in a row, so it makes no puzzle.", "En «{0}» no caben tres cruces, así que no sirve como reto.";
    NO_SUCH_MISTAKE(1): "Your saved games have no slip number {0}.", "En tus partidas guardadas no hay un fallo número {0}.";

    LEVEL: "Level", "Nivel";
    HOW_MANY: "Puzzles", "Retos";
    OTHERS: "Other puzzles", "Otros retos";
    PRINT: "Print", "Imprimir";
    PUPILS_LINK: "Copy a link without the answers", "Copiar un enlace sin las soluciones";
    PLAY_IT(1): "Play no. {0}", "Jugar el n.º {0}";
    HOMEWORK_LINK: "Copy as homework", "Copiar como deberes";
    WORKSHEET: "Find the winning move", "Encuentra la jugada ganadora";
    NAME: "Name", "Nombre";
    SHEET_RULES: "Two players take turns to draw a cross in an empty square. Whoever completes three in a row wins, no matter who drew the other two. On each board it is your move: mark a square that wins however your opponent plays.",
        "Dos jugadores ponen, por turnos, una cruz en una casilla vacía. Gana quien complete tres seguidas, aunque las otras dos no sean suyas. En cada tablero te toca a ti: marca una casilla con la que ganes, haga lo que haga tu rival.";
    ANSWERS: "Answers", "Soluciones";
    ANSWERS_WHY: "The squares more than two away from every cross form runs. A move wins if it leaves runs whose values have a nim-sum of 0.",
        "Las casillas a más de dos de cualquier cruz forman tramos. Una jugada gana si deja tramos cuyos valores tienen suma nim 0.";
    WINNING_SQUARES(2): "{0|Square|Squares} {1}.", "{0|Casilla|Casillas} {1}.";
    ANSWER_WHY(4): "Playing {0} leaves {1|a run|runs} of {2}. Nim-sum: {3}.", "La {0} deja {1|un tramo|tramos} de {2}. Suma nim: {3}.";
}

impl InWords for NoPuzzle {
    fn words(&self) -> String {
        let about =
            |text: Text<1>, position: &Position| text.with([&excerpt(&position.to_string())]);
        match self {
            Self::Lost(position) => about(IS_LOST, position),
            Self::Finished(position) => about(IS_FINISHED, position),
            Self::Drawn(position) => about(IS_DRAWN, position),
            Self::NoMistake(number) => NO_SUCH_MISTAKE.with([number]),
        }
    }
}
