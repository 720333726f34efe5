//! What went wrong, and why.

use engine::game::{BadMove, IllegalMove, Square};
use engine::number::NumberError;

use crate::shared::model::address::{BadValue, Cause};
use crate::shared::model::input::BadNumber;
use crate::shared::model::worker::Failure;
use crate::text::{InWords, grouped};

texts! {
    NO_NUMBER: "There is no number here.", "Aquí no hay ningún número.";
    TRY_NUMBER(1): "Type a whole number, such as {0}.", "Escribe un número entero, como {0}.";
    NEGATIVE(1): "“{0}” is negative.", "«{0}» es negativo.";
    NOT_WHOLE(1): "“{0}” is not a whole number.", "«{0}» no es un número entero.";
    GROUPING(1): "“{0}” is unclear: separators must part groups of three digits, as in 1,000.",
        "«{0}» no está claro: los separadores deben formar grupos de tres cifras, como en 1.000.";
    NOT_A_DIGIT(2): "“{0}” is not a number: “{1}” does not belong in it.", "«{0}» no es un número: sobra «{1}».";
    IN_DIGITS(1): "“{0}” is not a number in digits.", "«{0}» no es un número escrito con cifras.";
    TOWER(1): "“{0}” has more than one exponent. Use one, as in 10^6.", "«{0}» tiene más de un exponente. Usa solo uno, como en 10^6.";
    INCOMPLETE(1): "“{0}” is not a number: some digits are missing.", "«{0}» no es un número: le faltan cifras.";
    OUT_OF_RANGE(3): "“{0}” is past the limit: the number must be from {1} to {2}.", "«{0}» se sale del límite: el número debe estar entre {1} y {2}.";

    ON_LINE(2): "Line {0}: {1}", "Línea {0}: {1}";
    NO_SQUARES: "There are no squares here. Write a position with dots and crosses, such as ..X....X",
        "Aquí no hay casillas. Escribe una posición con puntos y cruces, como ..X....X";
    TOO_MANY_SQUARES(2): "The position has {0} squares, and the limit is {1}.", "La posición tiene {0} casillas, y el límite es {1}.";
    NOT_A_SQUARE(2): "“{0}”, at place {1}, is neither a dot nor a cross.", "«{0}», en el lugar {1}, no es un punto ni una cruz.";
    FINISHED: "That game is already finished.", "Esa partida ya ha terminado.";
    WRONG_COUNT(2): "The count on the first line is {0}, but the lines after it number {1}.",
        "La primera línea anuncia {0}, pero las líneas que siguen suman {1}.";
    MORE_BAD_LINES(1): "Other lines that cannot be played: {0}.", "Otras líneas que no se pueden jugar: {0}.";
    TOO_MUCH_TEXT: "That is more than the limit of 1 MB.", "Eso supera el límite de 1 MB.";
    UNREADABLE_FILE: "The file could not be read.", "No se ha podido leer el archivo.";

    GAME_OVER(1): "Square {0} cannot be played: the game is over.", "No se puede jugar la casilla {0}: la partida ha terminado.";
    OFF_BOARD(1): "The board has no square {0}.", "El tablero no tiene casilla {0}.";
    TAKEN(1): "Square {0} already has a cross.", "La casilla {0} ya tiene una cruz.";
    BLOCKED(1): "Square {0} is within two of a cross, which pro rules forbid.",
        "La casilla {0} está a dos o menos de una cruz, y las reglas pro lo prohíben.";
    ON_MOVE(2): "Move {0}: {1}", "Jugada {0}: {1}";
    CROWDED_START: "The starting position has crosses within two of each other, which pro rules forbid.",
        "La posición inicial tiene cruces a dos o menos casillas entre sí, y las reglas pro lo prohíben.";
    STAYS_CLASSIC(1): "The game stays under classic rules. {0}", "La partida sigue con las reglas clásicas. {0}";

    BAD_LINK(2): "The link has a bad value for “{0}”. {1}", "El enlace tiene un valor incorrecto en «{0}». {1}";
    NOT_A_CHOICE(2): "“{0}” is not one of: {1}.", "«{0}» no es ninguno de estos: {1}.";
    SIZES_DIFFER(2): "It says {0} squares, but “from” has {1}.", "Indica {0} casillas, pero «from» tiene {1}.";
    NOT_A_MOVE(1): "“{0}” is not a square. Moves are plain digits between commas.", "«{0}» no es una casilla. Las jugadas son cifras separadas por comas.";
    NOT_A_DATE(1): "“{0}” is not a date. Write year, month and day, as in 2026-12-25.", "«{0}» no es una fecha. Escribe año, mes y día, como en 2026-12-25.";
    NOT_A_PERIOD(1): "“{0}” is not a period. Use a number from 2 to 100,000, such as 5.3935.",
        "«{0}» no es un periodo. Usa un número entre 2 y 100\u{202f}000, como 5,3935.";
    LINK_DOUBT(2): "The link’s position was read as {0}. If you meant {1}, write it with dots and crosses.",
        "La posición del enlace se ha leído como {0}. Si querías decir {1}, escríbela con puntos y cruces.";
    TOO_MANY(2): "It stands {0} times, and the limit is {1}.", "Aparece {0} veces, y el límite es {1}.";
    NO_PAGE(1): "There is no page called “{0}”.", "No hay ninguna página llamada «{0}».";

    WORKER_MISSING: "The part of the app that computes could not be loaded. Check the connection, or reload the page.",
        "No se ha podido cargar la parte de la aplicación que calcula. Comprueba la conexión o recarga la página.";
    WORKER_UNSUPPORTED: "This browser is too old for this computation: it lacks WebAssembly SIMD. Update it, or use another.",
        "Este navegador es demasiado antiguo para este cálculo: le falta WebAssembly SIMD. Actualízalo o usa otro.";
    WORKER_CRASHED: "The computation stopped unexpectedly, perhaps for lack of memory.",
        "El cálculo se ha detenido de forma inesperada, quizá por falta de memoria.";
    WORKER_SILENT: "The computation stopped answering.", "El cálculo ha dejado de responder.";
    OVERFLOW(1): "The nim value of heap {0} is too large for this program.", "El valor nim del montón {0} es demasiado grande para este programa.";
}

impl InWords for BadValue {
    fn words(&self) -> String {
        let why = match &self.cause {
            Cause::Number(text, error, range) => {
                BadNumber { text: text.clone(), error: *error, range: range.clone() }.words()
            }
            Cause::Choice(text, choices) => NOT_A_CHOICE.with([&excerpt(text), choices]),
            Cause::Notation(error) => error.words(),
            Cause::SizesDiffer(n, from) => SIZES_DIFFER.with([n, from]),
            Cause::NotAMove(text) => NOT_A_MOVE.with([&excerpt(text)]),
            Cause::Move(BadMove::Start) => STAYS_CLASSIC.with([&BadMove::Start.words()]),
            Cause::Move(bad) => bad.words(),
            Cause::NotADate(text) => NOT_A_DATE.with([&excerpt(text)]),
            Cause::NotACode(bad) => bad.words(),
            Cause::Doubt(read, other) => return LINK_DOUBT.with([&read.words(), &other.words()]),
            Cause::NotAPeriod(text) => NOT_A_PERIOD.with([&excerpt(text)]),
            Cause::TooMany(count, limit) => TOO_MANY.with([&grouped(count), &grouped(limit)]),
            Cause::NoPage(name) => return NO_PAGE.with([&excerpt(name)]),
        };
        BAD_LINK.with([&self.key, &why])
    }
}

impl InWords for BadNumber {
    fn words(&self) -> String {
        let (least, most) = (*self.range.start(), *self.range.end());
        let example = 14.min(most).max(least).to_string();
        bad_number(&self.text, self.error, [&grouped(&least), &grouped(&most)], &example)
    }
}

/// Why `text` is not a number between the two `limits`, and a form that works.
pub fn bad_number(text: &str, error: NumberError, limits: [&str; 2], example: &str) -> String {
    let text = excerpt(text);
    let cause = match error {
        NumberError::Grouping => return GROUPING.with([&text]),
        NumberError::Tower => return TOWER.with([&text]),
        NumberError::OutOfRange => return OUT_OF_RANGE.with([&text, &limits[0], &limits[1]]),
        NumberError::Empty => NO_NUMBER.get(),
        NumberError::Negative => NEGATIVE.with([&text]),
        NumberError::NotWhole => NOT_WHOLE.with([&text]),
        NumberError::Character(_) if is_number_word(&text) => IN_DIGITS.with([&text]),
        NumberError::Character(found) => NOT_A_DIGIT.with([&text, &visible(found)]),
        NumberError::Incomplete => INCOMPLETE.with([&text]),
    };
    format!("{cause} {}", TRY_NUMBER.with([&example]))
}

/// Whether someone has spelt a number out, in which case no one letter is to blame.
fn is_number_word(text: &str) -> bool {
    const WORDS: &str = "zero one two three four five six seven eight nine ten eleven twelve \
        thirteen fourteen twenty hundred thousand million cero uno dos tres cuatro cinco seis siete \
        ocho nueve diez once doce trece catorce veinte cien mil millón";
    text.split([' ', '-']).any(|part| WORDS.split(' ').any(|word| word.eq_ignore_ascii_case(part)))
}

impl InWords for BadMove {
    fn words(&self) -> String {
        match *self {
            Self::Start => CROWDED_START.get(),
            Self::At { number, square, why } => ON_MOVE.with([&number, &(square, why).words()]),
        }
    }
}

impl InWords for (Square, IllegalMove) {
    fn words(&self) -> String {
        let text = match self.1 {
            IllegalMove::GameOver => GAME_OVER,
            IllegalMove::OffBoard => OFF_BOARD,
            IllegalMove::Taken => TAKEN,
            IllegalMove::Blocked => BLOCKED,
        };
        text.with([&self.0])
    }
}

impl InWords for Failure {
    fn words(&self) -> String {
        match self {
            Self::Missing => WORKER_MISSING.get(),
            Self::Unsupported => WORKER_UNSUPPORTED.get(),
            Self::Crashed => WORKER_CRASHED.get(),
            Self::Silent => WORKER_SILENT.get(),
            Self::Overflow(board) => OVERFLOW.with([board]),
        }
    }
}

/// The start of what someone typed.
pub fn excerpt(text: &str) -> String {
    let text = text.trim();
    text.char_indices()
        .nth(30)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// A character, by its code if it would not show.
pub fn visible(c: char) -> String {
    match c {
        '\0'..='\u{1f}'
        | '\u{7f}'..='\u{9f}'
        | '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}'
        | '\u{fe00}'..='\u{fe0f}' => format!("U+{:04X}", u32::from(c)),
        _ => c.into(),
    }
}
