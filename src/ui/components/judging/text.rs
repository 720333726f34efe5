//! The Judge page, and the position field of the Play page.

use crate::game::judge::{Format, Remark, Unplayable};
use crate::game::{Analysis, Value};
use crate::model::judge::Report;
use crate::ui::text::problem::{FINISHED, MORE_BAD_LINES, ON_LINE};
use crate::ui::text::{InWords, Text, grouped, list};

texts! {
    INTRO: "Four contest problems set this game. Paste an input, get the output that the judge expects, and find where your own program goes wrong.",
        "Cuatro problemas de concurso plantean este juego. Pega una entrada, obtén la salida que espera el juez y descubre dónde falla tu programa.";
    INPUT: "Input", "Entrada";
    FORMAT: "Format", "Formato";
    JUDGE_IT: "Judge", "Evaluar";
    POSITION: "Open a position", "Abrir una posición";
    LOAD: "Open", "Abrir";
    CHOOSE_FILE: "File…", "Archivo…";
    TO_THE_JUDGE: "Many positions? Ask the judge", "¿Muchas posiciones? Pregunta al juez";
    CLEAR: "Clear", "Borrar";
    BRING_BACK: "Bring back the earlier input", "Recuperar la entrada anterior";
    ATTACHED(1): "A text of {0} KB is loaded, too long to show here. Typing or pasting replaces it.",
        "Hay cargado un texto de {0} KB, demasiado largo para mostrarlo aquí. Si escribes o pegas algo, lo sustituyes.";
    JUDGING: "Judging…", "Evaluando…";
    STALE: "The input has changed. This is the answer to the earlier one.", "La entrada ha cambiado. Esta es la respuesta a la anterior.";
    READ_AS(1): "Read as {0}", "Leer como {0}";

    ABOUT_UVA_10561: "A count, then a position a line. The answer is WINNING and the winning squares, or LOSING.",
        "El número de casos y una posición por línea. Se responde WINNING y las casillas ganadoras, o LOSING.";
    ABOUT_LIGHTOJ_1229: "A count, then a position a line. The answer is “Case k:” and the winning squares, or 0.",
        "El número de casos y una posición por línea. Se responde «Case k:» y las casillas ganadoras, o 0.";
    ABOUT_UVA_11840: "A size and a position, on two lines, for each case; then 0. The answer is S if the mover wins, else N.",
        "Por cada caso, dos líneas: el tamaño y la posición; al final, un 0. Se responde S si gana quien mueve, y N si no.";
    ABOUT_POJ_3537: "A size a line. The answer is 1 or 2: the player who wins the empty board.",
        "Un tamaño por línea. Se responde 1 o 2: el jugador que gana en el tablero vacío.";

    OUTPUT: "The judge’s output", "Salida del juez";
    DOWNLOAD: "Download", "Descargar";
    OUTPUT_CUT(2): "These are the first {0} of {1} answers. Copy or download to have them all.",
        "Son las primeras {0} respuestas de {1}. Cópialas o descárgalas para tenerlas todas.";
    VERDICTS: "Verdicts", "Veredictos";
    SUMMARY(3): "{0}, {1} {1|case|cases}: {2} won by the mover", "{0}, {1} {1|caso|casos}: quien mueve gana en {2}";
    INVALID_CASES(1): "and {0} that cannot be judged", "y {0} no se {0|puede|pueden} evaluar";
    CASE(1): "Case {0}", "Caso {0}";
    LINE(1): "Line {0}", "Línea {0}";
    SIZE(1): "{0} {0|square|squares}", "{0} {0|casilla|casillas}";
    VERDICT_WINS(2): "The mover wins, on {0|square|squares} {1}.", "Quien mueve gana, con {0|la casilla|las casillas} {1}.";
    VERDICT_LOSES: "The mover loses.", "Quien mueve pierde.";
    VERDICT_DRAWN: "Nobody wins: three crosses do not fit.", "No gana nadie: no caben tres cruces.";
    SHOWING(3): "{0} to {1} of {2}", "Del {0} al {1} de {2}";

    COMPARE: "Check your program", "Comprueba tu programa";
    YOUR_OUTPUT: "Paste what it prints for this input", "Pega lo que imprime con esta entrada";
    SAME(1): "✓ The same as the judge’s, in {0} {0|case|cases}.", "✓ Coincide con la del juez en {0} {0|caso|casos}.";
    FIRST_WRONG(2): "The first difference is in case {0}, from line {1} of the input.",
        "La primera diferencia está en el caso {0}, en la línea {1} de la entrada.";
    ENDS_EARLY(2): "Your output ends before case {0}, from line {1} of the input.",
        "Tu salida se acaba antes del caso {0}, que está en la línea {1} de la entrada.";
    SPACING(1): "Every answer is right, but from case {0} the spaces or the empty lines differ. A strict judge refuses that.",
        "Todas las respuestas son correctas, pero desde el caso {0} cambian los espacios o las líneas en blanco. Un juez estricto no lo admite.";
    EXTRA(1): "Every answer is right, but your output goes on with “{0}”.", "Todas las respuestas son correctas, pero tu salida sigue con «{0}».";
    JUDGE_SAYS: "The judge", "El juez";
    YOU_SAY: "Your program", "Tu programa";
    STAR_LEGEND: "★ marks a winning square.", "★ señala una casilla ganadora.";
    DIFFERENCE_LEGEND: "The squares that stand out are in only one of the two answers.", "Las casillas resaltadas solo están en una de las dos respuestas.";

    TEST_FILE: "Make a test file", "Crea un archivo de prueba";
    ABOUT_TEST_FILE: "Edge cases, threats, lost positions and others at random, in the format chosen above. The same seed gives the same file.",
        "Casos límite, amenazas, posiciones perdidas y otras al azar, en el formato elegido arriba. Con la misma semilla sale el mismo archivo.";
    SEED: "Seed", "Semilla";
    CASES: "Cases", "Casos";
    MAKE_FOR(1): "Make one for {0}", "Crear uno para {0}";
    COPY_INPUT: "Copy the input", "Copiar la entrada";
    DOWNLOAD_INPUT: "Download the input", "Descargar la entrada";

    FORMS: "Ways to write a position", "Cómo escribir una posición";
    ABOUT_FORMS: "These are all the same five squares. A number alone is the empty board of that size. Borders and square numbers round a board are ignored.",
        "Todas estas son las mismas cinco casillas. Un número solo es el tablero vacío de ese tamaño. No importa que el tablero lleve marco o las casillas numeradas.";
}

pub fn about(format: Format) -> Text {
    match format {
        Format::Uva10561 => ABOUT_UVA_10561,
        Format::LightOj1229 => ABOUT_LIGHTOJ_1229,
        Format::Uva11840 => ABOUT_UVA_11840,
        Format::Poj3537 => ABOUT_POJ_3537,
    }
}

pub fn summary(report: &Report) -> String {
    let all =
        SUMMARY.with([&report.format.title(), &grouped(&report.cases()), &grouped(&report.won)]);
    match report.invalid() {
        0 => format!("{all}."),
        invalid => format!("{all}, {}.", INVALID_CASES.with([&grouped(&invalid)])),
    }
}

/// What is wrong with the input and with its lines.
pub fn complaint(report: &Report) -> String {
    let lines = report.bad_lines.iter().map(|(number, why)| ON_LINE.with([number, &why.words()]));
    let others = &report.other_bad_lines;
    let others = (!others.is_empty()).then(|| MORE_BAD_LINES.with([&list(others)]));
    report
        .faults
        .iter()
        .map(Remark::words)
        .chain(lines)
        .chain(others)
        .collect::<Vec<_>>()
        .join("\n")
}

impl InWords for Result<Analysis, Unplayable> {
    fn words(&self) -> String {
        match self {
            Err(Unplayable::Notation(error)) => error.words(),
            Err(Unplayable::Finished) => FINISHED.get(),
            Ok(analysis) if analysis.value == Value::Drawn => VERDICT_DRAWN.get(),
            Ok(analysis) if analysis.winning.is_empty() => VERDICT_LOSES.get(),
            Ok(Analysis { winning, .. }) => VERDICT_WINS.with([&winning.len(), &list(winning)]),
        }
    }
}

impl InWords for Unplayable {
    fn words(&self) -> String {
        Err::<Analysis, _>(*self).words()
    }
}
