//! The puzzles and the worksheet.

use crate::game::Position;
use crate::game::puzzle::Grade;
use crate::model::puzzle::{Difficulty, NoPuzzle};
use crate::ui::text::problem::excerpt;
use crate::ui::text::{InWords, Text};

texts! {
    LOCALE: "en-GB", "es-ES";
    DAILY_PITCH: "The same for everyone. Gentle on Monday, wicked by Sunday.", "El mismo para todos. Suave el lunes, con mala idea el domingo.";
    SOLVE_IT: "Solve it", "Resolverlo";
    SOLVED_TODAY: "✓ Solved", "✓ Resuelto";
    STREAK(1): "Streak: {0} {0|day|days}", "Racha: {0} {0|día|días}";
    BEST(2): "{0} · best: {1}", "{0} · récord: {1}";
    GRADE(1): "Difficulty {0} of 7", "Dificultad {0} de 7";
    PRACTICE: "Practice", "Entrenamiento";
    EASY: "Easy", "Fácil";
    MEDIUM: "Medium", "Medio";
    HARD: "Hard", "Difícil";
    SOLVED_COUNT(1): "{0} solved", "{0} {0|resuelto|resueltos}";
    MISTAKES(1): "Wins that you let slip in your own games: {0}", "Victorias que se te escaparon en tus partidas: {0}";
    NO_MISTAKES: "When you let a win slip in one of your games, it turns up here as a puzzle.",
        "Cuando se te escape una victoria en una partida, aparecerá aquí como reto.";
    WORKSHEET_LINK: "A worksheet to print", "Una ficha para imprimir";

    DAILY: "Daily puzzle", "Reto diario";
    HOMEWORK: "A position to win", "Una posición para ganar";
    PRACTICE_NUMBER(2): "{0}, no. {1}", "{0}, n.º {1}";
    SECOND_CHANCE: "A second chance", "Segunda oportunidad";
    PLACE(2): "{0} of {1}", "{0} de {1}";
    TASK: "You can force three crosses in a row.", "Puedes forzar tres cruces seguidas.";
    TASK_AGAIN(1): "You played square {0} here and let the win slip. Find it now.", "Aquí marcaste la {0} y se te escapó la victoria. Encuéntrala.";
    SOLVED_IN(2): "Solved in {0} {0|try|tries}, with {1} {1|hint|hints}.", "Resuelto en {0} {0|intento|intentos}, con {1} {1|pista|pistas}.";
    SOLVED_UNAIDED(1): "Solved in {0} {0|try|tries}, with no hints.", "Resuelto en {0} {0|intento|intentos}, sin pistas.";
    TOMORROW: "There is a new one tomorrow.", "Mañana hay otro.";
    NOT_TODAY: "This is not today’s puzzle.", "Este no es el reto de hoy.";
    SHARE: "Share the result", "Compartir el resultado";
    COPY_LINK: "Copy link", "Copiar el enlace";
    NEXT_PUZZLE: "Next puzzle", "Siguiente reto";
    KEEP_PRACTISING: "Keep practising", "Seguir entrenando";
    HOW_TO_SOLVE: "How to work it out", "Cómo se calcula";
    METHOD: "The unshaded squares form runs. Leave runs whose values cancel out.", "Las casillas sin sombrear forman tramos. Deja tramos cuyos valores se anulen.";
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
