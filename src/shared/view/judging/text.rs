//! What the Judge page and the position field both say.

use engine::game::judge::{Remark, Unplayable};
use engine::game::{Analysis, Value};

use crate::shared::model::judging::Report;
use crate::shared::text::problem::{FINISHED, MORE_BAD_LINES, ON_LINE};
use crate::text::{InWords, grouped, list};

texts! {
    POSITION: "Open a position or a link", "Abrir una posición o un enlace";
    LOAD: "Open", "Abrir";
    CHOOSE_FILE: "File…", "Archivo…";
    TO_THE_JUDGE: "Many positions? Ask the judge", "¿Muchas posiciones? Pregunta al juez";
    CLEAR: "Clear", "Borrar";
    BRING_BACK: "Bring back the earlier input", "Recuperar la entrada anterior";
    ATTACHED(1): "A text of {0} KB is loaded, too long to show here. Typing or pasting replaces it.",
        "Hay cargado un texto de {0} KB, demasiado largo para mostrarlo aquí. Si escribes o pegas algo, lo sustituyes.";
    JUDGING: "Judging…", "Evaluando…";
    STALE: "The input has changed, and is yet to be judged.", "La entrada ha cambiado y está sin evaluar.";
    READ_AS(1): "Read as {0}", "Leer como {0}";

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
