//! The Nim page.

texts! {
    INTRO: "Nobody knows. Compute the value of every board as far as you like, and look for yourself. A board of n squares is heap n + 2 of the octal game 0.007.",
        "Nadie lo sabe. Calcula el valor de cada tablero hasta donde quieras y compruébalo tú. Un tablero de n casillas es el montón n + 2 del juego octal 0.007.";
    UPTO: "Last board, up to 2^25", "Último tablero, hasta 2^25";
    PAUSE: "Pause", "Pausar";
    RESUME: "Resume", "Continuar";
    SO_FAR(2): "{0} of {1} boards", "{0} de {1} tableros";
    RATE(2): "{0} a second, {1} left", "{0} por segundo, faltan {1}";
    SECONDS(1): "{0} s", "{0} s";
    MINUTES(2): "{0} min {1} s", "{0} min {1} s";
    PAUSED: "Paused", "En pausa";
    DONE: "Done", "Terminado";
    RUNNING: "Computing", "Calculando";

    PLOT: "Every board and its value", "Cada tablero y su valor";
    PLOT_HOW: "Drag or use the arrow keys to pan. Scroll, pinch or use + and − to zoom. Shift and an arrow reads the next board.",
        "Arrastra o usa las flechas para desplazarte. Amplía con la rueda, con dos dedos o con + y −. Mayús y una flecha lee el tablero siguiente.";
    BOARD_AXIS: "Board, in squares", "Tablero, en casillas";
    VALUE_AXIS: "Nim value", "Valor nim";
    ZOOM_IN: "Zoom in", "Ampliar";
    ZOOM_OUT: "Zoom out", "Reducir";
    PAN_LEFT: "Pan left", "Ir a la izquierda";
    PAN_RIGHT: "Pan right", "Ir a la derecha";
    WHOLE: "Show all", "Ver todo";
    READOUT(2): "Board {0} has the value {1}.", "El tablero {0} tiene el valor {1}.";
    POINT_AT: "Point at a board to read it.", "Señala un tablero para leerlo.";
    LOOK_UP: "Look up a board", "Consultar un tablero";
    FIRST_WINS: "The first player wins it.", "Lo gana el primer jugador.";
    SECOND_WINS: "The second player wins it.", "Lo gana el segundo jugador.";
    PRO_ONLY: "That is under pro rules; under classic rules it is a draw.", "Eso es con las reglas pro; con las clásicas son tablas.";

    HISTOGRAM: "Rare and common values", "Valores raros y comunes";
    HISTOGRAM_CHART: "How many boards have each value, on a logarithmic scale: common values upwards, rare ones downwards.",
        "Cuántos tableros tienen cada valor, en escala logarítmica: los valores comunes hacia arriba y los raros hacia abajo.";
    COMMON: "↑ common", "↑ comunes";
    RARE: "↓ rare", "↓ raros";
    TALLEST(1): "log scale, up to {0} boards", "escala logarítmica, hasta {0} tableros";
    VALUES_ACROSS(1): "values 0 to {0} →", "valores de 0 a {0} →";
    SPLIT(3): "Call a value rare if it has an even number of the bits of {0}. No mask gives fewer rare boards than this one: {1} of {2}.",
        "Un valor es raro si tiene un número par de los bits de {0}. Ninguna máscara da menos tableros raros que esta: {1} de {2}.";

    LOSING: "Boards that the second player wins", "Tableros que gana el segundo jugador";
    LOSING_COUNT(1): "Boards of value 0 so far: {0}. Those that can be played are links.", "Tableros de valor 0 hasta ahora: {0}. Los que se pueden jugar son enlaces.";
    RECORDS: "Record values", "Valores récord";
    LARGEST(2): "The largest value so far is {0}, first at board {1}.", "El mayor valor hasta ahora es {0}, por primera vez en el tablero {1}.";
    FIRST_BOARD: "First board", "Primer tablero";

    PERIOD: "Is there a period?", "¿Hay un periodo?";
    PERIOD_HOW: "By the Guy–Smith theorem, a period $p$ that holds from heap $s$ to heap $2s+2p+2$ holds for ever. Finitely many values can prove a period, but never that there is none.",
        "Por el teorema de Guy y Smith, un periodo $p$ que se cumple del montón $s$ al $2s+2p+2$ se cumple para siempre. Una cantidad finita de valores puede demostrar un periodo, pero nunca que no lo hay.";
    PERIOD_WAITS: "The check runs when the computation ends or is paused.", "La comprobación se hace al terminar o pausar el cálculo.";
    PERIOD_PROVED(2): "Proved: from board {0} on, the values repeat with period {1}.", "Demostrado: a partir del tablero {0}, los valores se repiten con periodo {1}.";
    PERIOD_OPEN(3): "No period is proved by the boards up to {0}. They exclude every starting board and period that add up to less than {1}. The longest final stretch of values that has occurred before has length {2}.",
        "Los tableros hasta el {0} no demuestran ningún periodo. Descartan todo tablero inicial y periodo que sumen menos de {1}. El tramo final de valores más largo que ya había aparecido tiene longitud {2}.";

    KEEP: "Export and storage", "Exportar y guardar";
    B_FILE: "Download b-file", "Descargar b-file";
    CSV: "Download CSV", "Descargar CSV";
    EXPORT_WAITS: "Downloads are ready when the computation ends or is paused.", "Las descargas estarán listas al terminar o pausar el cálculo.";
    EXPORTING: "Writing the file…", "Escribiendo el archivo…";
    KEPT: "The values are kept in this browser, so a later visit goes on from here.", "Los valores se guardan en este navegador, y la próxima visita seguirá desde aquí.";
    NOT_KEPT: "This browser’s storage is full or blocked, so a later visit may have to start again.",
        "El almacenamiento del navegador está lleno o bloqueado: quizá la próxima visita tenga que empezar de cero.";
    CLEARED: "The stored values are cleared.", "Los valores guardados se han borrado.";
    CLEAR: "Clear stored values", "Borrar los valores guardados";
}
