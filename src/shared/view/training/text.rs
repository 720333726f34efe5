//! What is said at missions and at puzzles alike.

use engine::game::Run;
use engine::game::puzzle::Grade;
use engine::nim::Nimber;

use crate::shared::model::puzzles::Difficulty;
use crate::text::Text;

texts! {
    ALL_MISSIONS: "← Missions", "← Misiones";
    YOUR_GAME: "← Your game", "← Tu partida";
    START_AGAIN: "Start again", "Reiniciar";
    MORE_HINT: "Another hint", "Otra pista";
    SHOW_MOVE: "Show the move", "Ver la jugada";
    RUN_VALUES: "What a run is worth, by its length", "Lo que vale un tramo, según su longitud";
    WORTH: " is worth ", " vale ";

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

/// The values of `runs` added up, as in "1 ⊕ 3 = 2". Of many, only the total.
pub fn nim_sum(runs: &[Run]) -> String {
    let total: Nimber = runs.iter().map(|run| run.value()).sum();
    if !(2..=8).contains(&runs.len()) {
        return total.to_string();
    }
    let values: Vec<_> = runs.iter().map(|run| run.value().to_string()).collect();
    format!("{} = {total}", values.join(" ⊕ "))
}
