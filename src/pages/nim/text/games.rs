//! The games' names, their codes, and any code's rules in words.

use engine::nim::octal::Octal;

texts! {
    GAMES: "The game in the plot", "El juego de la gráfica";
    DAWSONS_KAYLES: "Dawson’s Kayles", "Kayles de Dawson";
    DAWSONS_CHESS: "Dawson’s Chess", "Ajedrez de Dawson";
    OTHER_GAME(1): "Game {0}", "Juego {0}";

    RULES_OF(1): "{0}: the rules", "{0}: las reglas";
    OF_TREBLECROSS: "A board of n squares plays like a heap of n + 2 counters.", "Un tablero de n casillas se juega como un montón de n + 2 fichas.";
    OF_KAYLES: "Think of a row of skittles: a throw knocks down one, or two that stand side by side.",
        "Piensa en una fila de bolos: cada tirada derriba uno, o dos que estén juntos.";
    OF_DAWSONS_KAYLES: "Think of a row of skittles: a throw knocks down two that stand side by side.",
        "Piensa en una fila de bolos: cada tirada derriba dos que estén juntos.";
    HOW_TO_PLAY(1): "In the octal game {0}, two players take turns, and whoever cannot move loses. A move, in any one heap:",
        "En el juego octal {0} juegan dos por turnos, y pierde quien no puede mover. Una jugada, en un montón cualquiera:";
    NO_MOVE: "This code allows none at all.", "Este código no permite ninguna.";
    SPLIT_ONLY: "Split it in two, and take nothing.", "Partirlo en dos sin quitar nada.";
    COUNTERS(1): "{0} {0|counter|counters}", "{0} {0|ficha|fichas}";
    OR(2): "{0} or {1}", "{0} o {1}";
    DIGIT_1(1): "Take {0}, if that is the whole heap.", "Quitar {0}, si es todo el montón.";
    DIGIT_2(1): "Take {0}, but not the whole heap. The rest stays one heap.", "Quitar {0}, pero no todo el montón. El resto sigue junto.";
    DIGIT_3(1): "Take {0}. What is left, if anything, stays one heap.", "Quitar {0}. Si queda algo, sigue junto.";
    DIGIT_4(1): "Take {0}, and split the rest into two heaps.", "Quitar {0} y partir el resto en dos montones.";
    DIGIT_5(1): "Take {0}, if that is the whole heap or you split the rest into two heaps.",
        "Quitar {0}, si es todo el montón o si partes el resto en dos montones.";
    DIGIT_6(1): "Take {0}, but not the whole heap. You may split the rest into two heaps.",
        "Quitar {0}, pero no todo el montón. Puedes partir el resto en dos montones.";
    DIGIT_7(1): "Take {0}. If you like, split what is left into two heaps.", "Quitar {0}. Si quieres, parte lo que quede en dos montones.";

    OCTAL_CODE: "Another game, by code or name", "Otro juego: código o nombre";
    CODE_HOW: "Digit k of a code says what may be left of a heap when k counters are taken: 1 for nothing, plus 2 for one heap, plus 4 for two. Try 0.127 or 0.16, which repeat very late, or Officers, which is unsolved.",
        "La cifra k de un código dice qué puede quedar de un montón al quitarle k fichas: 1 si nada, más 2 si un montón, más 4 si dos. Prueba con 0.127 o 0.16, que tardan mucho en repetirse, o con Officers, que está sin resolver.";
}

pub fn game_name(game: Option<Octal>) -> String {
    match game {
        None => "Treblecross".into(),
        Some(Octal::KAYLES) => "Kayles".into(),
        Some(Octal::GUILES) => "Guiles".into(),
        Some(Octal::OFFICERS) => "Officers".into(),
        Some(Octal::DAWSONS_KAYLES) => DAWSONS_KAYLES.get(),
        Some(Octal::DAWSONS_CHESS) => DAWSONS_CHESS.get(),
        Some(other) => OTHER_GAME.with([&other]),
    }
}

/// What comes before the list of [`moves`].
pub fn rules_lead(game: Octal) -> String {
    let likeness = match game {
        Octal::TREBLECROSS => OF_TREBLECROSS,
        Octal::KAYLES => OF_KAYLES,
        Octal::DAWSONS_KAYLES => OF_DAWSONS_KAYLES,
        _ => return HOW_TO_PLAY.with([&game]),
    };
    format!("{} {}", likeness.get(), HOW_TO_PLAY.with([&game]))
}

/// A sentence for each different digit of the code, with all the numbers of counters that have it.
pub fn moves(game: Octal) -> Vec<String> {
    let mut sentences = Vec::new();
    for (taken, digit) in game.moves() {
        let alike = game.moves().filter(|&(taken, other)| taken > 0 && other == digit);
        let alike: Vec<_> = alike.map(|(taken, _)| taken.to_string()).collect();
        let counts = match &alike[..] {
            _ if taken == 0 => {
                sentences.push(SPLIT_ONLY.get());
                continue;
            }
            [first, ..] if *first != taken.to_string() => continue,
            [others @ .., last] if !others.is_empty() => OR.with([&others.join(", "), last]),
            _ => taken.to_string(),
        };
        let text = match digit {
            1 => DIGIT_1,
            2 => DIGIT_2,
            3 => DIGIT_3,
            4 => DIGIT_4,
            5 => DIGIT_5,
            6 => DIGIT_6,
            _ => DIGIT_7,
        };
        sentences.push(text.with([&COUNTERS.with([&counts])]));
    }
    if sentences.is_empty() { vec![NO_MOVE.get()] } else { sentences }
}
