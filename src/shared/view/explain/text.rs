//! What the nim values say of themselves.

texts! {
    SHOW_MOVES: "Show what each move leaves", "Ver qué deja cada jugada";
    NO_RUNS: "No run is left: nim-sum [sum 0]", "No quedan tramos: suma nim [sum 0]";
    ONE_RUN(1): "One run, worth [value {0}]: nim-sum [sum {0}]", "Un tramo, que vale [value {0}]: suma nim [sum {0}]";
    FEW_RUNS(2): "Runs worth [value {0}] = nim-sum [sum {1}]", "Tramos: [value {0}] = suma nim [sum {1}]";
    MANY_RUNS(2): "The {0} runs make nim-sum [sum {1}]", "Los {0} tramos dan suma nim [sum {1}]";
    ABOUT_BANDS: "Each band is a run of safe squares.", "Cada franja es un tramo de casillas seguras.";
    ABOUT_RINGS: "Each square shows the sum it leaves. [sum 0] wins.", "Cada casilla dice qué suma deja. El [sum 0] gana.";
    TAP_TO_PLAY: "Holding only shows it. A tap plays.", "Así solo se ve. Un toque la juega.";
    THREAT: "No nim value: three in a row can be made now, so the runs no longer count.",
        "No hay valor nim: ya se pueden hacer tres seguidas, y los tramos no cuentan.";

    LEAVES_NOTHING(1): "Square [square {0}] leaves nothing", "La [square {0}] no deja nada";
    LEAVES_ONE(2): "Square [square {0}] leaves [length {1}]", "La [square {0}] deja [length {1}]";
    LEAVES_TWO(3): "Square [square {0}] leaves [length {1} and {2}]", "La [square {0}] deja [length {1} y {2}]";
    BESIDE(2): "{0}, beside [length {1}]", "{0}, junto a [length {1}]";
    BESIDE_MANY(2): "{0}, beside {1} other runs", "{0}, junto a otros {1} tramos";
    MAKES_TRIPLE(1): "Square [square {0}] makes three in a row, and wins.", "La [square {0}] hace tres seguidas, y gana.";
    LOSES_TO(2): "Square [square {0}] loses to [square {1}], which makes three in a row.",
        "La [square {0}] pierde: el rival hace tres seguidas con la [square {1}].";

    LENGTH: "Length", "Longitud";
    CANCELS: ", cancels with another", ", se anula con otro";
    WINS_AT: ", wins if brought to ", ", gana si se deja en ";
    COLUMNS_EVEN: "Every column has an even number of ones.", "Todas las columnas tienen un número par de unos.";
    COLUMNS_ODD: "A ringed column has an odd number of ones.", "Las columnas marcadas tienen un número impar de unos.";
    PAIRS_CANCEL: "Equal values cancel in pairs.", "Los valores iguales se anulan por parejas.";
    PLAN(3): "To win, bring the run [square {0}] from [value {1}] to [value {2}].",
        "Para ganar, lleva el tramo [square {0}] de [value {1}] a [value {2}].";
    OPEN_A_RUN: "Open a run to see why it has its value.", "Abre un tramo para ver de dónde sale su valor.";
    ENTER_OPENS: "Enter opens a run", "Intro abre un tramo";

    WHY_VALUE(2): "Why a run of [length {0}] is worth [value {1}]", "Por qué el tramo de [length {0}] vale [value {1}]";
    WHY_EMPTY: "Why the empty run is worth [value 0]", "Por qué el tramo vacío vale [value 0]";
    MOVES_LEAVE(2): "Its moves leave {0}. The first number missing is [value {1}].", "Sus jugadas dejan {0}. El primer número que falta es el [value {1}].";
    NO_MOVES: "It has no moves, so the first number missing is [value 0].", "No tiene jugadas, así que el primer número que falta es el [value 0].";
    MANY_VALUES(1): "{0} different values", "{0} valores distintos";
    A_CUT: "A cut", "Un corte";
    PIECES: "Pieces", "Trozos";
    WORTH: "Worth", "Valen";
    MISSING: "The first that no move leaves", "El primero que ninguna deja";
    OPEN_PIECE(1): "Open the piece of {0}", "Abrir el trozo de {0}";
    BACK_TO(1): "‹ Back to {0}", "‹ Volver al de {0}";
    CLOSE: "Close", "Cerrar";
    VALUES_SCROLL(1): "↕ Scroll the list to see all {0} values", "↕ Desplaza la lista para ver los {0} valores";
}
