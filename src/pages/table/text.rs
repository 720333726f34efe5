//! The Table page.

use super::model::{MOST_PICKED, Refusal};
use crate::text::InWords;

texts! {
    INTRO: "How long can a game last under pro rules, and how many different games are there?",
        "¿Cuánto puede durar una partida con las reglas pro, y cuántas partidas distintas hay?";
    WIDGET_INTRO: "Treblecross under pro rules: a cross removes two squares on each side.",
        "Treblecross con reglas pro: cada cruz elimina dos casillas a cada lado.";
    CSV_COMMAS: "The CSV has commas, and is for programs.", "El CSV lleva comas, y una hoja de cálculo en español lo pone todo en una columna: para ella, descarga la hoja de cálculo.";
    TRASTO: "The trasto", "El trasto";
    WHAT_IS_A_TRASTO: "“Trasto” is Spanish for a contraption. This one works out any column of the table.",
        "Un trasto es un cacharro, un artilugio. Este calcula cualquier columna de la tabla.";
    TRASTO_LABEL: "Squares, up to 10^18", "Casillas, hasta 10^18";
    ANSWER(1): "On a board of {0} {0|square|squares}", "En un tablero de {0} {0|casilla|casillas}";
    OWN_TABLE_HAS(1): "Your own table has {0} {0|column that is|columns that are} not here.",
        "Tu tabla tiene {0} {0|columna que no está|columnas que no están} aquí.";
    TO_OWN_TABLE: "Show my table", "Ver mi tabla";
    WORKING_ON(1): "Computing column {0}…", "Calculando la columna {0}…";
    TABLE_IS_FULL(1): "The table already has {0} computed columns, which is the limit. Remove one with its × first.",
        "La tabla ya tiene {0} columnas calculadas, que es el límite. Quita antes alguna con su ×.";
    RECURRENCE_WHY: "The first cross is on square 1, 2 or 3, and takes 3, 4 or 5 squares with it. The counts start at $t(0)$ with 1, 1, 2, 3, 3.",
        "La primera cruz está en la casilla 1, 2 o 3, y se lleva 3, 4 o 5 casillas. La cuenta empieza en $t(0)$ con 1, 1, 2, 3, 3.";

    CHOOSE_A_COLUMN: "Pick a number of squares to see its column in detail.", "Elige un número de casillas para ver su columna en detalle.";
    EARLIER_COLUMNS: "Columns to the left", "Columnas de la izquierda";
    LATER_COLUMNS: "Columns to the right", "Columnas de la derecha";
    BOARD_SIZE: "Squares, n", "Casillas, n";
    SHORTEST: "Shortest game", "Partida más corta";
    SHORTEST_WHY: "Moves, if each takes five squares", "Jugadas, si cada una quita cinco casillas";
    LONGEST: "Longest game", "Partida más larga";
    LONGEST_WHY: "Moves, if each takes three", "Jugadas, si cada una quita tres";
    GAMES: "Games, t(n)", "Partidas, t(n)";
    GAMES_WHY: "Different final boards", "Tableros finales distintos";
    ORDERS: "Games in order", "Partidas con orden";
    ORDERS_WHY: "If the order of the moves counts", "Si importa el orden de las jugadas";
    NIM: "Nim value", "Valor nim";
    NIM_WHY: "And which player wins", "Y qué jugador gana";
    FIRST: "first", "primero";
    SECOND: "second", "segundo";
    FIRST_WINS: "The first player wins.", "Gana el primer jugador.";
    SECOND_WINS: "The second player wins.", "Gana el segundo jugador.";
    ODD_WINS: "Odd, so the first player wins.", "Es impar: gana el primero.";
    DIGITS(1): "{0} digits", "{0} cifras";
    PAST_LIMIT(1): "Only computed up to n = {0}.", "Solo se calcula hasta n = {0}.";
    ONLY_ENDS(1): "Past n = {0}, only the ends are shown.", "Pasado n = {0}, solo se muestran los extremos.";
    PENDING: "Computing…", "Calculando…";
    FINISH: "Compute it all", "Calcularlo entero";
    DOWNLOAD: "Download", "Descargar";
    CHOOSE_COLUMN(1): "Show column {0} in detail", "Ver la columna {0} en detalle";
    REMOVE_COLUMN(1): "Remove column {0}", "Quitar la columna {0}";
    REMOVED(1): "Column {0} removed.", "Columna {0} quitada.";
    UNDO_REMOVAL: "Undo", "Deshacer";
    START_AT: "Start the table at", "Empezar la tabla en";

    EXPORTS: "Export: spreadsheet, CSV, b\u{2011}file", "Exportar: hoja de cálculo, CSV, b\u{2011}file";
    SPREADSHEET: "Spreadsheet (.xlsx)", "Hoja de cálculo (.xlsx)";
    SHEET_HOLDS(1): "The table, and the games by length of column {0}.", "La tabla y las partidas por duración de la columna {0}.";
    SHEET_HOLDS_THE_TABLE(1): "The table. The games by length come with it if you pick a column up to {0}.",
        "La tabla. Para incluir las partidas por duración, elige una columna de hasta {0} casillas.";
    SHEET_NUMBERS(1): "Numbers of more than {0} digits go as text, so that nothing is rounded.",
        "Los números de más de {0} cifras van como texto, para que no se redondeen.";
    CELL_TOO_SMALL(1): "A cell holds {0} digits, so a longer number goes by its ends.",
        "En una celda caben {0} cifras, así que de un número más largo solo van los extremos.";
    TABLE_CSV: "The table as CSV", "La tabla en CSV";
    LENGTHS_CSV: "The lengths as CSV", "Las duraciones en CSV";
    WAITING(1): "The file will be saved when {0} more {0|column is|columns are} computed.",
        "El archivo se guardará al terminar el cálculo: {0|falta|faltan} {0} {0|columna|columnas}.";
    SAVE_NOW: "Save it now, with gaps", "Guardarlo ya, con huecos";
    WRITING: "Writing the file…", "Preparando el archivo…";
    NO_ROOM: "The browser had no room for the file.", "El navegador no tenía sitio para el archivo.";
    B_FILE: "t(n) as a b-file", "t(n) como b-file";
    B_FILE_FROM: "From", "Desde";
    B_FILE_TO: "Up to", "Hasta";
    OEIS_INDEX: "With A017818’s own index", "Con el índice de A017818";
    BY_BOARD_WHY: "Each line has n and t(n).", "Cada línea lleva n y t(n).";
    OEIS_INDEX_WHY: "Lines and range are numbered as in the OEIS, where t(n) is term n + 5.",
        "Las líneas y el intervalo se numeran como en la OEIS, donde t(n) es el término n + 5.";
    LONG_LINES(3): "From term {0} on (n = {1}), a line is longer than the {2} characters that the OEIS allows.",
        "A partir del término {0} (n = {1}), las líneas superan los {2} caracteres que admite la OEIS.";
    TABLE_SHEET: "Count table", "Tabla de partidas";
    LENGTHS_SHEET(1): "By length, n = {0}", "Por duración, n = {0}";
    DIGITS_WORD: "digits", "cifras";

    DETAIL(1): "Column {0} in detail", "La columna {0} en detalle";
    BY_LENGTH: "Games by length", "Partidas por duración";
    BY_LENGTH_CHART: "Final boards by their number of crosses", "Tableros finales según su número de cruces";
    MEAN(1): "Mean number of crosses (the dashed line): {0}.", "Número medio de cruces (la línea discontinua): {0}.";
    CROSSES: "Crosses", "Cruces";
    FINAL_BOARDS: "Final boards", "Tableros finales";
    LENGTHS_SCROLL(1): "↕ Scroll the list to see all {0} lengths", "↕ Desplaza la lista para ver las {0} duraciones";

    FORMULA: "The formula without recursion", "La fórmula sin recursión";
    POLYNOMIAL: "The recurrence’s characteristic polynomial factors:", "El polinomio característico de la recurrencia se factoriza:";
    ROOTS_CHART: "The five roots in the complex plane. Only the real one lies outside the unit circle.",
        "Las cinco raíces en el plano complejo. Solo la real queda fuera de la circunferencia unidad.";
    FIVE_TERMS: "Each root $r$ gives one term, with a coefficient $c$:", "Cada raíz $r$ aporta un término, con un coeficiente $c$:";
    ROOT: "Root", "Raíz";
    COEFFICIENT: "Coefficient", "Coeficiente";
    MAIN_TERM: "The real root’s term", "Término de la raíz real";
    OTHER_TERMS: "The other four terms", "Los otros cuatro términos";
    CLOSED_FORM: "The closed form", "La fórmula cerrada";
    EXACT_COUNT: "The exact count", "La cuenta exacta";

    BOARDS: "The boards themselves", "Los tableros, uno a uno";
    BOARDS_LIMIT(1): "Boards are drawn for 1 to {0} squares.", "Se dibujan los tableros de 1 a {0} casillas.";
    A_SHORTEST: "A shortest game", "Una de las partidas más cortas";
    A_LONGEST: "A longest game", "Una de las partidas más largas";
    BOARD_NUMBER(2): "Final board {0} of {1}", "Tablero final {0} de {1}";
    RANDOM: "At random", "Al azar";
    JUMP_TO: "Go to board number", "Ir al tablero número";
}

impl InWords for Refusal {
    fn words(&self) -> String {
        match self {
            Self::Number(bad) => bad.words(),
            Self::Full => TABLE_IS_FULL.with([&MOST_PICKED]),
        }
    }
}
