//! The Table page.

texts! {
    INTRO: "How long can a game last, and how many different games are there? One column for each size of board, under pro rules.",
        "¿Cuánto puede durar una partida, y cuántas partidas distintas hay? Una columna por cada tamaño de tablero, con las reglas pro.";
    TRASTO: "The trasto", "El trasto";
    TRASTO_LABEL: "Any other column, up to 10^18", "Cualquier otra columna, hasta 10^18";
    WORKING_ON(1): "Computing column {0}…", "Calculando la columna {0}…";
    RECURRENCE: "The recurrence", "La recurrencia";
    RECURRENCE_FORMULA: "$t(n)=t(n−3)+t(n−4)+t(n−5)$", "$t(n)=t(n−3)+t(n−4)+t(n−5)$";
    RECURRENCE_WHY: "The first cross is on square 1, 2 or 3, and takes 3, 4 or 5 squares with it. The counts start at $t(0)$ with 1, 1, 2, 3, 3.",
        "La primera cruz está en la casilla 1, 2 o 3, y se lleva 3, 4 o 5 casillas. La cuenta empieza en $t(0)$ con 1, 1, 2, 3, 3.";

    BOARD_SIZE: "Squares, n", "Casillas, n";
    SHORTEST: "Shortest game", "Partida más corta";
    SHORTEST_WHY: "Moves, if each takes five squares", "Jugadas, si cada una quita cinco casillas";
    LONGEST: "Longest game", "Partida más larga";
    LONGEST_WHY: "Moves, if each takes three", "Jugadas, si cada una quita tres";
    GAMES: "Games, t(n)", "Partidas, t(n)";
    GAMES_WHY: "Different final boards", "Tableros finales distintos";
    ORDERS: "In order", "Con orden";
    ORDERS_WHY: "Games, if the order of moves counts", "Partidas, si importa el orden";
    NIM: "Nim value", "Valor nim";
    NIM_WHY: "And which player wins", "Y qué jugador gana";
    FIRST: "first", "primero";
    SECOND: "second", "segundo";
    ODD_WINS: "Odd, so the first player wins.", "Es impar: gana el primero.";
    DIGITS(1): "{0} digits", "{0} cifras";
    PAST_LIMIT(1): "Only computed up to n = {0}.", "Solo se calcula hasta n = {0}.";
    ONLY_ENDS(1): "Past n = {0}, only the ends are shown.", "Pasado n = {0}, solo se muestran los extremos.";
    PENDING: "Computing…", "Calculando…";
    FINISH: "Compute it all", "Calcularlo entero";
    DOWNLOAD: "Download", "Descargar";
    CHOOSE_COLUMN(1): "Show column {0} in detail", "Ver la columna {0} en detalle";
    REMOVE_COLUMN(1): "Remove column {0}", "Quitar la columna {0}";

    START_AT: "Start the table at", "Empezar la tabla en";
    MORE: "Other columns, and export", "Otras columnas y exportación";
    TABLE_CSV: "Table as CSV", "Tabla en CSV";
    B_FILE_FROM: "t(n) as a b-file, from", "t(n) como b-file, desde";
    B_FILE_TO: "up to", "hasta";

    DETAIL(1): "Column {0} in detail", "La columna {0} en detalle";
    BY_LENGTH: "Games by length", "Partidas por duración";
    BY_LENGTH_CHART: "Final boards by their number of crosses", "Tableros finales según su número de cruces";
    MEAN(1): "Mean number of crosses (the dashed line): {0}.", "Número medio de cruces (la línea discontinua): {0}.";
    CROSSES: "Crosses", "Cruces";
    FINAL_BOARDS: "Final boards", "Tableros finales";
    FIGURES_CSV: "Every digit as CSV", "Todas las cifras en CSV";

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
