//! The Nim page.

mod beat;
mod games;

use std::ops::Range;

pub use beat::*;
pub use games::*;

use engine::nim::octal::Octal;

use super::model::Numbering;
use crate::text::grouped;

texts! {
    INTRO: "For Treblecross, nobody knows. Each dot is an empty board’s value.",
        "En Treblecross nadie lo sabe. Cada punto es el valor de un tablero vacío.";
    INTRO_PROVED(3): "{0} does, from {1} on, with period {2}. Each dot is a heap’s value.",
        "{0} sí: desde el {1}, con periodo {2}. Cada punto es el valor de un montón.";
    INTRO_OPEN(2): "{0}: no period is proved up to {1}. Each dot is a heap’s value.",
        "{0}: no hay ningún periodo demostrado hasta el {1}. Cada punto es el valor de un montón.";
    INTRO_WAITS(1): "{0}: computing, to find out. Each dot is a heap’s value.",
        "{0}: calculando para averiguarlo. Cada punto es el valor de un montón.";
    ONE_BOARD: "board", "tablero";
    BOARDS: "boards", "tableros";
    ONE_HEAP: "heap", "montón";
    HEAPS: "heaps", "montones";
    SQUARES_UNIT: "squares", "casillas";
    COUNTERS_UNIT: "counters", "fichas";
    FROM_TO(2): "{0} to {1}", "del {0} al {1}";

    LAST_BOARD: "Last board, up to 2^25", "Último tablero, hasta 2^25";
    LAST_HEAP: "Last heap, up to 2^25", "Último montón, hasta 2^25";
    CORES: "Cores", "Núcleos";
    AUTOMATIC: "Auto", "Auto";
    PAUSE: "Pause", "Pausar";
    RESUME: "Resume", "Continuar";
    SO_FAR(2): "{0} of {1}", "{0} de {1}";
    RATE(2): "{0} a second, {1} left", "{0} por segundo, faltan {1}";
    SECONDS(1): "{0} s", "{0} s";
    MINUTES(2): "{0} min {1} s", "{0} min {1} s";
    PAUSED: "Paused", "En pausa";
    DONE: "Done", "Terminado";
    RUNNING: "Computing", "Calculando";
    SEARCHING: "Looking for a period", "Buscando un periodo";
    SEARCH_ENDS(1): "The search stops at a proof, or else at heap {0}.", "La búsqueda se detiene al demostrarlo o, si no, en el montón {0}.";
    SLOW: "This game is slow to compute: no split into rare and common values leaves few rare ones. A long run may take minutes, and can be paused.",
        "Este juego es lento de calcular: ninguna división en valores raros y comunes deja pocos raros. Un cálculo largo puede tardar minutos, y se puede pausar.";
    GO_FURTHER: "Go further", "Seguir buscando";
    SHELL_GOES_ON(1): "That is as far as this page goes. The command line goes further: treblecross period {0} --upto 2^28",
        "Esta página no llega más lejos. La línea de órdenes sí: treblecross period {0} --upto 2^28";
    STALLED: "Waiting for the workers to answer…", "Esperando a que respondan los procesos de cálculo…";
    OWN_VIEW: "Back to where you left off", "Volver a donde lo dejaste";
    SHOW_FARTHER(1): "Show the {0} already computed", "Ver los {0} ya calculados";

    PLOT(2): "{0}: every {1} and its value", "{0}: cada {1} y su valor";
    PLOT_HOW: "Drag or use the arrow keys to pan. Scroll, pinch or use + and − to zoom. Shift and an arrow reads the next point.",
        "Arrastra o usa las flechas para desplazarte. Amplía con la rueda, con dos dedos o con + y −. Mayús y una flecha lee el punto siguiente.";
    BOARD_AXIS(2): "{0}, in {1}", "{0}, en {1}";
    VALUE_AXIS: "Nim value", "Valor nim";
    ZOOM_IN: "Zoom in", "Ampliar";
    ZOOM_OUT: "Zoom out", "Reducir";
    PAN_LEFT: "Pan left", "Ir a la izquierda";
    PAN_RIGHT: "Pan right", "Ir a la derecha";
    WHOLE: "Show all", "Ver todo";
    SAVE_PICTURE: "Save as a picture", "Guardar como imagen";
    READOUT(2): "{0} has the value {1}.", "El {0} tiene el valor {1}.";
    PERIOD_BANDS(1): "Each band is one period of {0}.", "Cada franja es un periodo de {0}.";
    POINT_AT: "Point at a dot to read it.", "Señala un punto para leerlo.";

    LOOK_UP(1): "Look up a {0}", "Consultar un {0}";
    LOOK_UP_ANY: "Look up a heap, up to 10^18", "Consultar un montón, hasta 10^18";
    BY_PERIOD(1): "By the period, it is the same as {0}.", "Por el periodo, vale lo mismo que el {0}.";
    TOO_FAR(2): "Heap {0} is out of reach. Past heap {1} only a proved period gives a value, and none is proved.",
        "El montón {0} queda fuera de alcance. Más allá del {1} solo un periodo demostrado da un valor, y no hay ninguno.";
    FIRST_WINS: "The first player wins it.", "Lo gana el primer jugador.";
    SECOND_WINS: "The second player wins it.", "Lo gana el segundo jugador.";
    PRO_ONLY: "That is under pro rules; under classic rules it is a draw.", "Eso es con las reglas pro; con las clásicas son tablas.";
    COMING(1): "{0} is on its way.", "El {0} está en camino.";
    NOT_COMPUTED(2): "{0} is not computed yet. The values so far go up to {1}.", "El {0} aún no está calculado. Por ahora los valores llegan hasta el {1}.";
    NEARBY: "Its neighbours and their values", "Sus vecinos y sus valores";
    COMPUTE_IT: "Compute that far", "Calcular hasta ahí";
    ZOOM_TO: "Zoom to it", "Verlo de cerca";
    UNMARK: "Remove the mark", "Quitar la marca";

    PERIOD: "Is there a period?", "¿Hay un periodo?";
    PERIOD_WAITS: "The check runs when the computation ends or is paused.", "La comprobación se hace al terminar o pausar el cálculo.";
    PROVED: "Yes, and it is proved.", "Sí, y está demostrado.";
    NOT_PROVED: "No period is proved.", "No hay ninguno demostrado.";
    PERIOD_PROVED(2): "The values repeat for ever from {0} on, with period {1}.", "Los valores se repiten para siempre a partir del {0}, con periodo {1}.";
    PERIOD_OPEN(2): "If the values ever settle into a repeating pattern, it starts late or is long: its first {0} and its length cannot add up to less than {1}.",
        "Si los valores acaban repitiendo un patrón, este empieza tarde o es largo: su primer {0} y su longitud no pueden sumar menos de {1}.";
    PROOF_FOUND: "The pattern has held for so long that each new value is made from the same earlier ones as the value one period before it. So it can never break.",
        "El patrón ha durado tanto que cada valor nuevo sale de los mismos valores que el de un periodo antes. Así que ya no puede romperse.";
    PROOF_SHORT(1): "For a proof, the whole second half of the values would have to repeat an earlier stretch. Here the repeat at the end is only {0} {0|value|values} long.",
        "Para demostrarlo, toda la segunda mitad de los valores tendría que repetir un tramo anterior. Aquí la repetición del final es de solo {0} {0|valor|valores}.";
    PROOF_FAR_OFF: "For a proof, the whole second half of the values would have to repeat an earlier stretch. Here even the last value is new.",
        "Para demostrarlo, toda la segunda mitad de los valores tendría que repetir un tramo anterior. Aquí hasta el último valor es nuevo.";
    THEOREM: "The theorem behind it", "El teorema que hay detrás";
    PERIOD_HOW(1): "Guy and Smith showed that a period $p$ that holds from heap $s≥1$ to heap $2s+2p+t−1$ holds for ever, where $t$ is the most that one move takes: here {0}. Finitely many values can prove a period, but never that there is none.",
        "Guy y Smith demostraron que un periodo $p$ que se cumple del montón $s≥1$ al $2s+2p+t−1$ se cumple para siempre, donde $t$ es lo máximo que quita una jugada: aquí, {0}. Una cantidad finita de valores puede demostrar un periodo, pero nunca que no lo hay.";

    STANDING: "Where things stand", "Lo que se sabe";
    CLAIM_FIRST(2): "From {0}, Treblecross’s values run {1}.", "Desde el {0}, los valores de Treblecross son {1}.";
    CLAIM_RARE(1): "Its last rare value known is at {0}.", "Su último valor raro conocido está en el {0}.";
    CLAIM_LARGEST(2): "Its largest value known is {0}, at {1}.", "Su mayor valor conocido es {0}, en el {1}.";
    CLAIM_FARTHEST(1): "T. S. Orden computed it up to {0} in 2026, four times as far as A. Flammenkamp. No period is known.",
        "T. S. Orden lo calculó hasta el {0} en 2026, cuatro veces más que A. Flammenkamp. No se conoce ningún periodo.";
    CLAIM_PERIOD(3): "{0} repeats from heap {1}, with period {2}.", "{0} se repite desde el montón {1}, con periodo {2}.";
    REPRODUCED: "Reproduced in this browser", "Reproducido en este navegador";
    NOT_REPRODUCED: "Not reproduced yet", "Aún sin reproducir";
    OUT_OF_REACH: "Too far for a browser", "Demasiado lejos para un navegador";
    REPRODUCE: "Check it", "Compruébalo";
    BY_HEAPS: "Number by heaps", "Numerar por montones";
    HEAPS_HOW: "The literature counts heaps: a board of n squares is heap n + 2.", "La bibliografía cuenta montones: un tablero de n casillas es el montón n + 2.";

    RARE_VALUES: "Rare and common values", "Valores raros y comunes";
    LAST_RARE(1): "The last rare value so far is at {0}.", "El último valor raro hasta ahora está en el {0}.";
    RARE_GO_ON(2): "Rare values are still coming. The latest is at {0}, and the values so far end at {1}.",
        "Siguen saliendo valores raros. El más reciente está en el {0}, y lo calculado termina en el {1}.";
    NO_RARE: "No value so far is rare.", "De momento no hay ningún valor raro.";
    RARE_MATTERS: "They matter because, if the rare values stop for good, the rest must repeat sooner or later.",
        "Importan porque, si los valores raros se acaban del todo, los demás tienen que repetirse tarde o temprano.";
    RARE_UNPROVED: "Nobody has proved that Treblecross’s do stop.", "Nadie ha demostrado que los de Treblecross se acaben.";
    HISTOGRAM: "How often each value occurs, on a logarithmic scale: common values upwards, rare ones downwards.",
        "Cuántas veces sale cada valor, en escala logarítmica: los valores comunes hacia arriba y los raros hacia abajo.";
    COMMON: "common", "comunes";
    RARE: "rare", "raros";
    TIMES_AXIS: "Times, on a log scale", "Veces, en escala logarítmica";
    WITH_PARITY(2): "Counting whether the heap is odd as one more bit left only {0} of the first {1} rare, so the solver does that.",
        "Al contar como un bit más si el montón es impar, solo quedaron {0} raros entre los {1} primeros, así que el programa lo cuenta.";
    SPLIT(3): "Call a value rare if it has an even number of the bits of {0}. No mask leaves fewer rare than this one: {1} of {2}.",
        "Un valor es raro si tiene un número par de los bits de {0}. Ninguna máscara deja menos raros que esta: {1} de {2}.";

    EXTREMES: "Zeros and records", "Ceros y récords";
    LOSING(1): "So far the second player wins {0}, where the value is 0.", "Hasta ahora el segundo jugador gana en {0}, donde el valor es 0.";
    PICK_ONE: "The smaller ones open on the board.", "Los más pequeños se abren en el tablero.";
    THE_FIRST(1): "These are the first {0}.", "Estos son los {0} primeros.";
    LARGEST(2): "The largest value so far is {0}, first at {1}.", "El mayor valor hasta ahora es {0}, por primera vez en el {1}.";
    RECORDS: "Every record value", "Todos los valores récord";
    LAST_RECORDS(1): "The last {0} record values", "Los últimos {0} valores récord";
    FIRST_AT(1): "First {0}", "Primer {0}";

    KEEP: "Export and storage", "Exportar y guardar";
    B_FILE: "Download b-file", "Descargar b-file";
    CSV: "Download CSV", "Descargar CSV";
    EXPORT_WAITS: "Downloads are ready when the computation ends or is paused.", "Las descargas estarán listas al terminar o pausar el cálculo.";
    NOTHING_TO_SAVE: "There are no values to download yet.", "Aún no hay valores que descargar.";
    EXPORTING: "Writing the file…", "Escribiendo el archivo…";
    TOO_MANY_ROWS(2): "The CSV file has {0} rows, and a spreadsheet holds {1}: it would drop the rest.",
        "El archivo CSV tiene {0} filas, y en una hoja de cálculo caben {1}: el resto se perdería.";
    NOT_SAVED: "The browser could not save the file, perhaps for lack of memory or disk space. Nothing is lost: make room, or choose fewer values, and try again.",
        "El navegador no ha podido guardar el archivo, quizá por falta de memoria o de espacio. No se ha perdido nada: libera espacio, o elige menos valores, y vuelve a intentarlo.";
    KEPT(1): "The values are kept in this browser up to {0}, so a later visit goes on from there.",
        "Este navegador guarda los valores hasta el {0}, y la próxima visita seguirá desde ahí.";
    BEING_KEPT: "The values are kept in this browser as they arrive.", "Este navegador va guardando los valores según llegan.";
    SURVEYING: "Looking for stored values…", "Buscando valores guardados…";
    NONE_KEPT: "No values are stored in this browser yet.", "Este navegador aún no tiene valores guardados.";
    NOT_KEPT: "This browser’s storage is busy, full or blocked, so a later visit may have to start again.",
        "El almacenamiento del navegador está ocupado, lleno o bloqueado: quizá la próxima visita tenga que empezar de cero.";
    CLEAR: "Clear stored values", "Borrar los valores guardados";
    CLEARING: "Clearing…", "Borrando…";
    CLEARED: "The stored values are cleared. You can undo that until you reload or close this tab.",
        "Los valores guardados se han borrado. Puedes deshacerlo mientras no recargues ni cierres esta pestaña.";
    UNDO_CLEAR: "Undo clearing", "Deshacer el borrado";
}

/// "board" or "heaps", as `count` of them are called.
pub fn noun(numbering: Numbering, count: usize) -> String {
    let noun = match (numbering, count) {
        (Numbering::Boards, 1) => ONE_BOARD,
        (Numbering::Boards, _) => BOARDS,
        (Numbering::Heaps { .. }, 1) => ONE_HEAP,
        (Numbering::Heaps { .. }, _) => HEAPS,
    };
    noun.get()
}

/// What a board or a heap is measured in.
pub fn unit(numbering: Numbering) -> String {
    if numbering == Numbering::Boards { SQUARES_UNIT.get() } else { COUNTERS_UNIT.get() }
}

/// "board 1,000" or "heap 1,002".
pub fn place(numbering: Numbering, index: usize) -> String {
    far_place(numbering, index as u64)
}

/// The same, for a heap that may be too large for an index.
pub fn far_place(numbering: Numbering, index: u64) -> String {
    format!("{} {}", noun(numbering, 1), grouped(&(index + numbering.shift() as u64)))
}

/// "boards 1 to 1,000".
pub fn stretch(numbering: Numbering, indices: Range<usize>) -> String {
    let number = |index: usize| grouped(&(index + numbering.shift()));
    let (first, last) = (number(indices.start), number(indices.end.saturating_sub(1)));
    format!("{} {}", noun(numbering, 2), FROM_TO.with([&first, &last]))
}

/// "1,000 boards" of Treblecross, or "1,000 heaps" of another game.
pub fn count(game: Option<Octal>, count: usize) -> String {
    let numbering = if game.is_some() { Numbering::Heaps { first: 0 } } else { Numbering::Boards };
    format!("{} {}", grouped(&count), noun(numbering, count))
}

pub fn reading(numbering: Numbering, index: u64, value: u16) -> String {
    READOUT.with([&far_place(numbering, index), &grouped(&value)])
}

pub fn plot_title(game: Option<Octal>, numbering: Numbering) -> String {
    PLOT.with([&game_name(game), &noun(numbering, 1)])
}

pub fn board_axis(numbering: Numbering) -> String {
    BOARD_AXIS.with([&noun(numbering, 1), &unit(numbering)])
}

/// A run's speed, in boards a second, and the time that `left` boards will take.
pub fn pace(rate: f64, left: usize) -> String {
    let time = match (left as f64 / rate) as u64 + 1 {
        seconds @ ..60 => SECONDS.with([&seconds]),
        seconds => MINUTES.with([&(seconds / 60), &(seconds % 60)]),
    };
    RATE.with([&grouped(&((rate / 100.0) as u64 * 100)), &time])
}
