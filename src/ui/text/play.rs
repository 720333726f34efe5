//! The Play page.

texts! {
    UNDO: "Undo", "Deshacer";
    REDO: "Redo", "Rehacer";
    HINT: "Hint", "Pista";
    NEW_GAME: "New game", "Nueva partida";
    SEE_REVIEW: "Review the game", "Repasar la partida";
    LET_HIM_PLAY: "Let Dr. No play from here", "Que siga el Dr. No desde aquí";
    UNDO_RESTORES: "Undo brings back the previous game.", "Con Deshacer vuelve la partida anterior.";

    HINT_TRIPLE(1): "Play square {0}: it completes three in a row.", "Marca la casilla {0}: completa tres seguidas.";
    HINT_CENTRE(1): "Play square {0}: it takes the centre, so every reply can be mirrored.",
        "Marca la casilla {0}: ocupa el centro, y luego podrás reflejar cada respuesta.";
    HINT_MIRROR(1): "Play square {0}: it mirrors the last move.", "Marca la casilla {0}: es el reflejo de la última jugada.";
    HINT_CUT(4): "Play square {0}: it turns the run of {1} into runs of {2} and {3}, so the nim-sum is 0.",
        "Marca la casilla {0}: parte el tramo de {1} en uno de {2} y otro de {3}, y la suma nim queda en 0.";
    HINT_SHORTEN(3): "Play square {0}: it turns the run of {1} into a run of {2}, so the nim-sum is 0.",
        "Marca la casilla {0}: reduce el tramo de {1} a uno de {2}, y la suma nim queda en 0.";
    HINT_REMOVE(2): "Play square {0}: it removes the whole run of {1}, so the nim-sum is 0.",
        "Marca la casilla {0}: elimina todo el tramo de {1}, y la suma nim queda en 0.";
    HINT_LOST: "No move wins against best play: the nim-sum is already 0.", "Ninguna jugada gana contra el mejor juego: la suma nim ya es 0.";

    OVERLAY_OFF: "Every position has a number that tells who wins. Switch on the nim values to see it, and the winning moves, while you play.",
        "Cada posición tiene un número que dice quién gana. Activa los valores nim para verlo, junto con las jugadas ganadoras, mientras juegas.";
    HOW_IT_WORKS: "How does that work?", "¿Cómo funciona?";

    SETTINGS: "The game", "La partida";
    APPLY: "Apply", "Aplicar";
    OPPONENT: "Dr. No is", "El Dr. No es";
    HUMAN: "a person", "una persona";
    EASY: "the computer: easy", "la máquina: fácil";
    MEDIUM: "the computer: medium", "la máquina: media";
    PERFECT: "the computer: perfect", "la máquina: perfecta";
    FIRST_MOVE: "First move", "Empieza";
    YOU_FIRST: "Bond (you)", "Bond (tú)";
    HE_FIRST: "Dr. No", "el Dr. No";
    PRO_EXPLAINED: "Under pro rules a cross removes two squares on each side, and the last move wins.",
        "Con las reglas pro, cada cruz elimina dos casillas a cada lado y gana la última jugada.";

    ANALYSIS: "Moves and analysis", "Jugadas y análisis";
    MOVES: "Moves", "Jugadas";
    START: "Start", "Inicio";

    STEP_KEYS: "Pick a move to go back to it, or step with the arrow keys. Playing there continues from there.",
        "Elige una jugada para volver a ella, o recórrelas con las flechas. Si juegas ahí, la partida sigue desde ahí.";
    GUIDE: "Mirror guide", "Guía del espejo";
    REVIEW: "Review", "Repaso";
    REVIEW_LATER: "When the game is over, its review appears here.", "Cuando acabe la partida, aquí aparecerá su repaso.";
    LEADS(1): "{0} is winning", "va ganando {0}";
    NO_SLIPS: "Nobody threw a win away.", "Nadie dejó escapar la victoria.";
    SLIP(4): "Move {0}: {1} threw the win away with square {2}. Winning instead: {3}.",
        "Jugada {0}: {1} dejó escapar la victoria con la casilla {2}. Se ganaba con: {3}.";
    RETRY_FROM: "Retry from here", "Reintentar desde aquí";

    POSITION: "Any position", "Cualquier posición";
    POSITION_LABEL: "Dots and crosses: one position, or one a line as in UVa 10561", "Puntos y cruces: una posición, o una por línea como en UVa 10561";
    LOAD: "Open", "Abrir";
    CHOOSE_FILE: "Choose a file", "Elegir archivo";
    EDIT: "Set up by clicking", "Colocar a mano";
    COPY_POSITION: "Copy position", "Copiar posición";
    COPY_LINK: "Copy link", "Copiar enlace";
    EDITING: "Setting up a position.", "Colocando una posición.";
    EDITING_HOW: "Pick a square to draw or erase its cross.", "Elige una casilla para poner o quitar su cruz.";
    EDIT_DONE: "Play from here", "Jugar desde aquí";
    EDIT_CLEAR: "Clear", "Vaciar";

    VERDICTS: "Verdicts", "Veredictos";
    JUDGE_OUTPUT: "The judge’s output", "La salida del juez";
    LINE(1): "Line {0}", "Línea {0}";
    VERDICT_WINS(1): "The mover wins with {0}.", "Quien juega gana con {0}.";
    VERDICT_LOSES: "The mover loses.", "Quien juega pierde.";
    SHOWING(3): "{0}–{1} of {2}", "{0}–{1} de {2}";
}
