//! The frame of the app, and what several pages share.

texts! {
    GROUP_MARK: ",", "\u{202f}";
    DECIMAL_MARK: ".", ",";
    AND_MORE(2): "{0} and {1} more", "{0} y {1} más";

    PAGES: "Pages", "Páginas";
    PLAY: "Play", "Jugar";
    TABLE: "Table", "Tabla";
    NIM: "Nim", "Nim";
    LEARN: "Learn", "Aprender";
    PLAY_TITLE: "Play Bond against Dr. No", "Juega: Bond contra el Dr. No";
    TABLE_TITLE: "The count table", "La tabla de partidas";
    NIM_TITLE: "Do the nim values ever repeat?", "¿Llegan a repetirse los valores nim?";
    LEARN_TITLE: "How to beat Dr. No", "Cómo ganar al Dr. No";
    FOOTER: "Every number here is computed in your browser. Nothing is sent anywhere.",
        "Todos los números se calculan en tu navegador. No se envía nada a ningún sitio.";
    UPDATE_READY: "A new version is ready. Your game and your values are kept.",
        "Hay una versión nueva. Tu partida y tus valores se conservan.";
    UPDATE: "Update", "Actualizar";

    RETRY: "Try again", "Reintentar";
    CANCEL: "Cancel", "Cancelar";
    PREVIOUS: "Previous", "Anterior";
    NEXT: "Next", "Siguiente";
    SHOW: "Show", "Ver";
    COMPUTE: "Compute", "Calcular";
    PROGRESS: "Progress", "Progreso";
    OPEN_ON_BOARD: "Open on the board", "Abrir en el tablero";
    COPY: "Copy", "Copiar";
    COPIED: "Copied", "Copiado";
    COPY_BY_HAND: "The browser does not allow copying here. The text is selected: copy it yourself.",
        "El navegador no deja copiar aquí. El texto está seleccionado: cópialo tú.";
    SQUARES: "Squares", "Casillas";

    BOND: "Bond", "Bond";
    DR_NO: "Dr. No", "el Dr. No";
    TO_MOVE(1): "{0} to move.", "Juega {0}.";
    YOUR_MOVE: "Your move, Bond.", "Te toca, Bond.";
    THINKING: "Dr. No is thinking…", "El Dr. No está pensando…";
    WINS(1): "{0} wins!", "¡Gana {0}!";
    DRAW: "A draw.", "Tablas.";
    LAST_MOVE(2): "{0} played square {1}.", "{0} marcó la casilla {1}.";
    BY_TRIPLE: "Three in a row.", "Tres seguidas.";
    BY_LAST_SQUARE: "No free square is left.", "No quedan casillas libres.";
    TOO_SHORT: "Three crosses do not fit on this board.", "En este tablero no caben tres cruces.";
    ALREADY_OVER: "This position is a finished game.", "Esta posición es una partida terminada.";
    CLASSIC_GOAL: "Pick a square. Whoever makes three crosses in a row wins.",
        "Elige una casilla. Gana quien junte tres cruces seguidas.";
    PRO_GOAL: "Pick a square. Whoever takes the last free one wins.",
        "Elige una casilla. Gana quien se lleve la última libre.";

    BOARD(1): "Board of {0} squares", "Tablero de {0} casillas";
    BOARD_PICTURE(2): "Board of {0} squares with crosses on {1}", "Tablero de {0} casillas con cruces en {1}";
    FREE: "free", "libre";
    NEAR_A_CROSS: "empty, near a cross", "vacía, cerca de una cruz";
    OUT_OF_PLAY: "out of play", "fuera de juego";
    CROSS: "cross", "cruz";
    BOND_CROSS: "Bond’s cross", "cruz de Bond";
    DR_NO_CROSS: "Dr. No’s cross", "cruz del Dr. No";
    IS_LAST: "last move", "última jugada";
    IS_TRIPLE: "three in a row", "tres seguidas";
    IS_ADVISED: "suggested", "sugerida";
    IS_WINNING: "winning move", "jugada ganadora";
    LEAVES(1): "{0} after this move", "{0} tras esta jugada";
    STARTS_RUN(2): "starts a run of {0}, worth {1}", "empieza un tramo de {0}, que vale {1}";

    NIM_VALUES: "Nim values", "Valores nim";
    PRO_RULES: "Pro rules", "Reglas pro";
    NIM_SUM: "Nim-sum", "Suma nim";
    RUN: "Run", "Tramo";
    VALUE: "Value", "Valor";
    BINARY: "In binary", "En binario";
    SUM_TABLE: "The runs’ values, added in binary without carrying", "Los valores de los tramos, sumados en binario sin llevadas";
    MOVER_WINS(1): "{0} is to move, and wins with best play by leaving 0.", "Juega {0}, y gana con el mejor juego si deja un 0.";
    MOVER_LOSES(2): "{0} is to move at 0, so {1} wins with best play.", "Juega {0} con suma 0, así que gana {1} con el mejor juego.";
    MOVER_WINS_NOW(2): "{0} is to move, and wins at once: three in a row on {1}.", "Juega {0}, y gana al instante: tres seguidas en {1}.";
    HAS_WON(1): "The game is over: {0} has won.", "La partida ha terminado: ha ganado {0}.";
    NOBODY_WINS: "Nobody can win: three crosses do not fit on this board.", "Nadie puede ganar: en este tablero no caben tres cruces.";
    OVERLAY_KEY: "Under each run is its value. Each free square shows the nim-sum that playing there leaves; the circled ones win.",
        "Bajo cada tramo está su valor. Cada casilla libre muestra la suma nim que deja; las del círculo ganan.";

    GUIDE_CENTRE(1): "Take the centre, square {0}.", "Ocupa el centro, la casilla {0}.";
    GUIDE_MIRROR(2): "Mirror square {0} with square {1}.", "Responde a la casilla {0} con su reflejo, la {1}.";
    GUIDE_TRIPLE(1): "Don’t mirror now: square {0} makes three in a row.", "Ahora no reflejes: la casilla {0} junta tres seguidas.";
    GUIDE_WAIT: "The board is symmetric. The next cross gets mirrored.", "El tablero es simétrico. La próxima cruz tendrá su reflejo.";
    GUIDE_GONE: "The mirror strategy does not apply to this position.", "La estrategia del espejo no sirve en esta posición.";
}
