//! Why a text is not a position, or not a judge's input.

use engine::game::judge::Remark;
use engine::game::notation::{NotationError, Sketch};
use engine::game::{MOST_JUDGED, MOST_SQUARES};

use super::problem::*;
use crate::shared::model::judging::{MOST_SQUARES_IN_ALL, Refusal};
use crate::text::{InWords, grouped};

texts! {
    NO_NOUGHTS: "Here both players draw crosses.", "Aquí los dos jugadores ponen cruces.";
    HUGE(1): "That is far past the limit of {0} squares.", "Eso supera con mucho el límite de {0} casillas.";
    PAST_BOTH_LIMITS(3): "The position has {0} squares, and the limit is {1} to play it, or {2} to judge it.",
        "La posición tiene {0} casillas, y el límite es {1} para jugarla o {2} para evaluarla.";
    ONLY_JUDGED(1): "The judge takes up to {0}.", "El juez admite hasta {0}.";
    AMBIGUOUS(2): "This has two readings: {0}, or {1}. Write it with dots and crosses.",
        "Esto se puede leer de dos formas: {0} o {1}. Escríbelo con puntos y cruces.";
    ONE_OR_SEVERAL(2): "This has two readings: {0}, or {1} boards. Leave out the gaps, or give each board a line.",
        "Esto se puede leer de dos formas: {0} o {1} tableros. Quita los espacios o pon cada tablero en una línea.";
    LENGTHS(1): "If these are the lengths of runs, write {0}.", "Si son longitudes de tramos, escribe {0}.";
    EMPTY_LINE: "an empty line", "una línea vacía";
    EMPTY_BOARD(1): "the empty board of {0} {0|square|squares}", "el tablero vacío de {0} {0|casilla|casillas}";
    SHORT_BOARD(1): "“{0}”", "«{0}»";
    LONG_BOARD(2): "{0} squares that start “{1}”", "{0} casillas que empiezan por «{1}»";
    BAD_CELL(1): "The cell at place {0} is not one square, written like the others.", "La celda del lugar {0} no es una sola casilla escrita como las demás.";
    BAD_GAP(1): "The number at place {0} is neither a size on its own nor a gap between crosses, as in 2X2.",
        "El número del lugar {0} no es un tamaño, que iría solo, ni un hueco entre cruces, como en 2X2.";
    UNCLOSED: "A bracket is opened and never closed.", "Se abre un corchete o un paréntesis que no se cierra.";
    SEVERAL: "There is more than one position here.", "Aquí hay más de una posición.";
    WRONG_SIZE(2): "The line above announces {0} {0|square|squares}, but the position has {1}.",
        "La línea de arriba anuncia {0} {0|casilla|casillas}, pero la posición tiene {1}.";
    NO_BOARD: "A position should follow this line.", "Tras esta línea falta una posición.";
    NO_SIZE: "This format wants a size here, as a whole number.", "En este formato, aquí va un tamaño: un número entero.";
    NO_WINNER: "Nobody wins a board of fewer than 3 squares.", "En un tablero de menos de 3 casillas no gana nadie.";

    TWO_FORMATS: "This has two readings: the first number may count the boards after it (UVa 10561), or be a board itself (POJ 3537).",
        "Esto se puede leer de dos formas: el primer número cuenta los tableros que siguen (UVa 10561) o es un tablero más (POJ 3537).";
    NO_CLOSING_ZERO: "The input does not end with a line 0. It may be cut off.", "La entrada no termina con una línea con un 0. Puede que esté cortada.";
    AFTER_THE_END(1): "Line {0} comes after the closing 0, and nothing from there on is judged.",
        "La línea {0} va después del 0 final, y a partir de ahí no se evalúa nada.";
    DOUBT(3): "Line {0} was read as {1}. If you meant {2}, write it with dots and crosses.",
        "La línea {0} se ha leído como {1}. Si querías decir {2}, escríbelo con puntos y cruces.";
    NOT_UTF_8: "The file is not UTF-8 text. Save it as UTF-8, and choose it again.", "El archivo no es texto en UTF-8. Guárdalo como UTF-8 y vuelve a elegirlo.";
    TOO_MANY_IN_ALL(1): "The positions have more than the limit of {0} squares in all. The command-line program has no such limit.",
        "Entre todas, las posiciones superan el límite de {0} casillas. El programa de línea de órdenes no tiene ese límite.";
}

impl InWords for NotationError {
    fn words(&self) -> String {
        let (played, judged) = (grouped(&MOST_SQUARES), grouped(&MOST_JUDGED));
        match *self {
            Self::Empty => NO_SQUARES.get(),
            Self::TooLong(size) if size > MOST_JUDGED => {
                PAST_BOTH_LIMITS.with([&grouped(&size), &played, &judged])
            }
            Self::TooLong(size) => {
                format!(
                    "{} {}",
                    TOO_MANY_SQUARES.with([&grouped(&size), &played]),
                    ONLY_JUDGED.with([&judged])
                )
            }
            Self::Character { found: found @ ('O' | '○' | '⭕'), place } => {
                format!("{} {}", NOT_A_SQUARE.with([&found, &place]), NO_NOUGHTS.get())
            }
            Self::Character { found: found @ ('\u{2028}' | '\u{2029}'), place } => {
                NOT_A_SQUARE.with([&format!("U+{:X}", u32::from(found)), &place])
            }
            Self::Character { found, place } => NOT_A_SQUARE.with([&visible(found), &place]),
            Self::Huge => HUGE.with([&judged]),
            Self::Ambiguous(one, other) => AMBIGUOUS.with([&one.words(), &other.words()]),
            Self::OneOrSeveral(one, boards) => ONE_OR_SEVERAL.with([&one.words(), &boards]),
            Self::Lengths(first, second, has_more) => {
                LENGTHS.with([&format!("{first}+{second}{}", if has_more { "+…" } else { "" })])
            }
            Self::Cell(place) => BAD_CELL.with([&place]),
            Self::Number(place) => BAD_GAP.with([&place]),
            Self::Unclosed => UNCLOSED.get(),
            Self::Several => SEVERAL.get(),
            Self::WrongSize { said, found } => WRONG_SIZE.with([&grouped(&said), &grouped(&found)]),
            Self::NoBoard => NO_BOARD.get(),
            Self::NoSize => NO_SIZE.get(),
            Self::NoWinner => NO_WINNER.get(),
        }
    }
}

impl InWords for Sketch {
    fn words(&self) -> String {
        match self.size {
            0 => EMPTY_LINE.get(),
            size if self.is_blank => EMPTY_BOARD.with([&grouped(&size)]),
            1..=Self::SHOWN => SHORT_BOARD.with([&self.start()]),
            size => LONG_BOARD.with([&grouped(&size), &self.start()]),
        }
    }
}

impl InWords for Remark {
    fn words(&self) -> String {
        match self {
            Self::Empty => NO_SQUARES.get(),
            Self::TwoFormats => TWO_FORMATS.get(),
            Self::WrongCount { said, found } => WRONG_COUNT.with([&grouped(said), &grouped(found)]),
            Self::NoClosingZero => NO_CLOSING_ZERO.get(),
            Self::AfterTheEnd(line) => AFTER_THE_END.with([line]),
            Self::Doubt { line, read, other } => DOUBT.with([line, &read.words(), &other.words()]),
        }
    }
}

impl InWords for Refusal {
    fn words(&self) -> String {
        match self {
            Self::TooMuchText => TOO_MUCH_TEXT.get(),
            Self::TooManySquares => TOO_MANY_IN_ALL.with([&grouped(&MOST_SQUARES_IN_ALL)]),
            Self::Unreadable => UNREADABLE_FILE.get(),
            Self::NotUtf8 => NOT_UTF_8.get(),
            Self::Input(remark) => remark.words(),
            Self::Line(number, error) => ON_LINE.with([number, &error.words()]),
        }
    }
}
