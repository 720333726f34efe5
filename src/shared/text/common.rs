//! What several pages share.

texts! {
    GROUP_MARK: ",", "\u{202f}";
    DECIMAL_MARK: ".", ",";
    AND(2): "{0} and {1}", "{0} y {1}";
    AND_MORE(2): "{0} and {1} more", "{0} y {1} más";

    DAILY_PUZZLE: "Today’s puzzle", "El reto de hoy";
    COMING: "Loading…", "Cargando…";
    NOT_LOADED: "This part of the site could not be loaded. Check the connection.",
        "No se ha podido cargar esta parte de la web. Comprueba la conexión.";
    STALLED: "This part of the site is taking long to load.", "Esta parte de la web tarda en cargar.";

    RETRY: "Try again", "Reintentar";
    CANCEL: "Cancel", "Cancelar";
    UNDO: "Undo", "Deshacer";
    HINT: "Hint", "Pista";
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
    EMBED: "Embed", "Insertar en una web";
    EMBED_HOW: "Paste this into your page. Its colours are theme=light or theme=dark.",
        "Pega esto en tu página. Sus colores son theme=light o theme=dark.";
    SQUARES: "Squares", "Casillas";

    BOARD(1): "Board of {0} {0|square|squares}", "Tablero de {0} {0|casilla|casillas}";
    BOARD_PICTURE(3): "{0} with {1|a cross|crosses} on {2}", "{0} con {1|una cruz|cruces} en {2}";
    BOARD_BLANK(1): "{0} with no cross", "{0} sin cruces";
    WINNING_ON(2): "{0}; winning: {1}", "{0}; ganan: {1}";
    MARKED_ON(2): "{0}; marked: {1}", "{0}; señaladas: {1}";
    TAP_AGAIN(1): "Tap again to play square {0}", "Toca otra vez para marcar la {0}";
    BOARD_SCROLLS(1): "↕ Scroll the board to see all {0} squares", "↕ Desplaza el tablero para ver las {0} casillas";
    FREE: "free", "libre";
    NEAR_A_CROSS: "empty, near a cross", "vacía, cerca de una cruz";
    OUT_OF_PLAY: "out of play", "fuera de juego";
    CROSS: "cross", "cruz";
    IS_LAST(1): "just played by {0}", "la acaba de marcar {0}";
    IS_TRIPLE: "three in a row", "tres seguidas";
    IS_ADVISED: "suggested", "sugerida";
    IS_IN_REGION: "look here", "busca por aquí";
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
    RUNS_SCROLL(1): "↕ Scroll the list to see all {0} runs", "↕ Desplaza la lista para ver los {0} tramos";
}
