//! What the nim values say of themselves.

texts! {
    SHOW_MOVES: "Show what each move leaves", "Ver qué deja cada jugada";
    KEY_SQUARE: "square", "casilla";
    KEY_AFTER: "sum it leaves", "suma que deja";
    KEY_WINS: "wins", "gana";
    KEY_RUN: "run’s value", "tramo";
    POINT: "Point at a square to see why", "Señala una casilla y verás por qué";
    HOLD: "Hold a square to see why", "Mantén pulsada una casilla";
    THREAT: "No nim value: three in a row can be made now, so the runs no longer count.",
        "No hay valor nim: ya se pueden hacer tres seguidas, y los tramos no cuentan.";

    LEAVES_NOTHING(1): "Square {0} leaves nothing", "La {0} no deja nada";
    LEAVES_ONE(2): "Square {0} leaves {1}", "La {0} deja {1}";
    LEAVES_TWO(3): "Square {0} leaves {1} and {2}", "La {0} deja {1} y {2}";
    BESIDE(2): "{0}, beside {1}", "{0}, junto a {1}";
    OTHER_RUNS(1): "{0} other runs", "otros {0} tramos";
    MAKES_TRIPLE(1): "Square {0} makes three in a row, and wins.", "La {0} hace tres seguidas, y gana.";
    LOSES_TO(2): "Square {0} loses to {1}, which makes three in a row.", "La {0} pierde: el rival hace tres seguidas con la {1}.";

    LENGTH: "Length", "Longitud";
    CANCELS: ", cancels with another", ", se anula con otro";
    WINS_AT: ", wins if brought to ", ", gana si se deja en ";
    COLUMNS_EVEN: "Every column has an even number of ones.", "Todas las columnas tienen un número par de unos.";
    COLUMNS_ODD: "A ringed column has an odd number of ones.", "Las columnas marcadas tienen un número impar de unos.";
    PAIRS_CANCEL: "Equal values cancel in pairs.", "Los valores iguales se anulan por parejas.";
    PLAN(3): "To make them all even, bring the run {0} from {1} to {2}.", "Para que todas queden pares, lleva el tramo {0} de {1} a {2}.";
    OPEN_A_RUN: "Open a run to see where its value comes from.", "Abre un tramo para ver de dónde sale su valor.";
    ENTER_OPENS: "Enter opens a run", "Intro abre un tramo";

    WHY_VALUE(2): "Why a run of {0} is worth {1}", "Por qué el tramo de {0} vale {1}";
    WHY_EMPTY: "Why the empty run is worth 0", "Por qué el tramo vacío vale 0";
    MOVES_LEAVE(2): "Its moves leave {0}. The first number missing is {1}.", "Sus jugadas dejan {0}. El primer número que falta es el {1}.";
    NO_MOVES: "It has no moves, so the first number missing is 0.", "No tiene jugadas, así que el primer número que falta es el 0.";
    MANY_VALUES(1): "{0} different values", "{0} valores distintos";
    A_CUT: "A cut", "Un corte";
    PIECES: "Pieces", "Trozos";
    WORTH: "Worth", "Valen";
    MISSING: "The first that no move leaves", "El primero que ninguna deja";
    OPEN_PIECE(1): "Open the piece of {0}", "Abrir el trozo de {0}";
    BACK_TO(1): "Back to {0}", "Volver al de {0}";
    CLOSE: "Close", "Cerrar";
    VALUES_SCROLL(1): "↕ Scroll the list to see all {0} values", "↕ Desplaza la lista para ver los {0} valores";
}
