//! Why a text is not the code of an octal game, in a field or in a link.

use engine::nim::octal::{BadCode, MAX_DIGITS, NAMES};

use super::problem::visible;
use crate::text::InWords;

texts! {
    CODE_NO_POINT(1): "An octal code needs a point with digits after it, as in 0.77. The games with names are {0}.",
        "Un código octal lleva un punto y cifras detrás, como 0.77. Los juegos con nombre son {0}.";
    CODE_LEAD: "Only 0 or 4 can stand before the point, as in 0.77.", "Delante del punto solo puede ir un 0 o un 4, como en 0.77.";
    CODE_DIGIT(1): "“{0}” is not an octal digit. Use 0 to 7, as in 0.77.", "«{0}» no es una cifra octal. Usa las del 0 al 7, como en 0.77.";
    CODE_ENDLESS: "This code has no end. Only one that ends can be computed, and that is a different game.",
        "Este código no tiene fin. Solo se puede calcular uno que termine, y ese es otro juego.";
    CODE_TOO_LONG(1): "A code can have at most {0} digits after the point.", "Un código admite como mucho {0} cifras tras el punto.";
    CODE_LACKS_POINT(1): "An octal code has a point. Did you mean {0}?", "Un código octal lleva un punto. ¿Querías decir {0}?";
    CODE_NONE(1): "{0} has no finite octal code.", "{0} no tiene un código octal finito.";
    CODE_SET(1): "A subtraction game lists numbers from 1 to {0}, as in S(2,5,7).", "Un juego de sustracción lleva números del 1 al {0}, como S(2,5,7).";
}

impl InWords for BadCode {
    fn words(&self) -> String {
        match *self {
            Self::Endless => CODE_ENDLESS.get(),
            Self::NoPoint => CODE_NO_POINT.with([&NAMES.map(|(name, _)| name).join(", ")]),
            Self::LacksPoint(game) => CODE_LACKS_POINT.with([&game]),
            Self::Uncoded(name) => CODE_NONE.with([&name]),
            Self::BadSet => CODE_SET.with([&MAX_DIGITS]),
            Self::Lead => CODE_LEAD.get(),
            Self::NotOctal(mark) => CODE_DIGIT.with([&visible(mark)]),
            Self::TooLong => CODE_TOO_LONG.with([&MAX_DIGITS]),
        }
    }
}
