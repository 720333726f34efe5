//! The Play page.

texts! {
    STAKE: "Beat Dr. No, and he reveals his plan.", "Gana al Dr. No y te contará su plan.";
    STAKE_HUMAN: "Bond and Dr. No, at one screen.", "Bond y el Dr. No, en una pantalla.";
    STAKE_FRIEND(1): "You are {0}, in a duel by links.", "Eres {0}, en un duelo por enlaces.";

    REDO: "Redo", "Rehacer";
    NEW_GAME: "New game", "Nueva partida";
    HARDER: "A harder Dr. No", "Un Dr. No más duro";
    ANOTHER_BOARD: "Another board", "Otro tablero";
    SEE_REVIEW: "Review the game", "Repasar la partida";
    HIS_PLAN: "Make him talk: the missions", "Hazle hablar: las misiones";
    LET_HIM_PLAY: "Let Dr. No play from here", "Que siga el Dr. No desde aquí";
    UNDO_RESTORES: "Undo brings back the previous game.", "Si deshaces, vuelve la partida anterior.";
    PICK_A_SQUARE: "Pick a square to draw a cross.", "Elige una casilla para poner una cruz.";
    MORE_HINT: "Ask again for more.", "Pide otra pista si quieres más.";
    STARTER_LOSES: "On this board, whoever starts loses against best play.", "En este tablero, quien empieza pierde si el otro no falla.";
    STARTER_WINS: "On this board, whoever starts wins with best play. Wait for a slip.", "En este tablero, quien empieza gana si no falla. Espera un error.";
    BEATEN_EASY: "“I was only warming up, Mr Bond.”", "«Solo estaba calentando, señor Bond».";
    BEATEN_MEDIUM: "“I blinked. It will not happen again.”", "«He parpadeado. No volverá a ocurrir».";
    BEATEN_PERFECT: "“I made no mistake, and still I lost. How vulgar.”", "«No he cometido ni un error y he perdido. Qué vulgaridad».";
    FROM_ELSEWHERE: "This board was opened from a link. Move, and it becomes a game of your own.",
        "Este tablero viene de un enlace. Si juegas, pasa a ser una partida tuya.";
    BACK_TO_MINE: "Back to your game", "Volver a tu partida";
    NOT_SAVED: "This browser’s storage is full or blocked, so your games are not being saved. The link still holds this one.",
        "El almacenamiento del navegador está lleno o bloqueado, y tus partidas no se guardan. Esta sigue en el enlace.";

    SEND_MOVE: "Send your move", "Envía tu jugada";
    INVITE: "Invite your friend", "Invita a tu rival";
    SEND_HOW: "Your friend gets a link, and answers with another. Open that to go on.",
        "Tu rival recibe un enlace y te contesta con otro. Ábrelo para seguir.";

    SETTINGS: "The game", "La partida";
    APPLY: "Apply", "Aplicar";
    ANY_SIZE: "At random", "Al azar";
    OPPONENT: "Opponent", "Rival";
    HUMAN: "Someone here", "Alguien aquí";
    FRIEND: "A friend, by link", "Alguien, por enlace";
    AT_LEVEL(1): "Dr. No, {0}", "Dr. No {0}";
    EASY: "easy", "fácil";
    MEDIUM: "medium", "normal";
    PERFECT: "perfect", "perfecto";
    FIRST_MOVE: "First move", "Empieza";
    YOU_FIRST: "You", "Tú";
    HE_FIRST: "Dr. No", "Dr. No";
    FRIEND_FIRST: "Friend", "Tu rival";
    FOR_NEXT_GAME: "That applies from the next game.", "Se aplicará en la próxima partida.";
    PRO_EXPLAINED: "Pro rules: a cross removes two squares on each side, and the last move wins.",
        "Reglas pro: cada cruz elimina dos casillas a cada lado, y gana quien juega el último.";
    SCORE: "Won–lost", "Ganadas–perdidas";

    HOW_IT_WORKS: "How does that work?", "¿Cómo funciona?";
    SHOW_MOVES: "Show what each move leaves", "Ver qué deja cada jugada";
    MOVER_WINS(1): "{0} is to move, and wins with best play by leaving 0.", "Juega {0}, y gana si deja siempre un 0.";
    MOVER_LOSES(2): "{0} is to move at 0, so {1} wins with best play.", "Juega {0} con suma 0, así que {1} gana si no falla.";
    MOVER_WINS_NOW(2): "{0} is to move, and wins at once: three in a row on {1}.", "Juega {0}, y gana ya: tres seguidas en la {1}.";
    MOVER_HAS_TRIPLE(1): "{0} is to move, and can make three in a row.", "Juega {0}, y puede juntar tres seguidas.";
    HAS_WON(1): "The game is over: {0} has won.", "La partida ha terminado: ha ganado {0}.";
    KEY_RUNS: "Each band is a run of safe squares, with its value. Find a move that leaves a sum of 0.",
        "Cada franja es un tramo de casillas seguras, con su valor. Busca una jugada que deje la suma en 0.";
    KEY_FULL: "Each band is a run of safe squares, with its value. A square shows the sum that playing there leaves, and the circled ones win.",
        "Cada franja es un tramo de casillas seguras, con su valor. Cada casilla muestra la suma que deja, y las del círculo ganan.";

    ANALYSIS: "Moves and review", "Jugadas y repaso";
    MOVES: "Moves", "Jugadas";
    START: "Start", "Inicio";
    STEP_KEYS: "Pick a move to see the board after it. You can play on from there.",
        "Elige una jugada para ver cómo quedó el tablero. Puedes seguir jugando desde ahí.";
    STRIP_KEY: "The bars show who was winning after each move.", "Las barras indican quién iba ganando tras cada jugada.";
    GUIDE: "Mirror guide", "Guía del espejo";
    LEADS(1): "{0} is winning", "va ganando {0}";
    NO_SLIPS: "Nobody threw a win away.", "Nadie dejó escapar la victoria.";
    SLIP(4): "Move {0}: {1} threw the win away with square {2}. Winning instead: {3}.",
        "Jugada {0}: {1} dejó escapar la victoria con la casilla {2}. Ganaba con: {3}.";
    RETRY_FROM: "Retry from here", "Reintentar desde aquí";

    EDIT: "Set up by clicking", "Colocar a mano";
    EDITING: "Setting up a position.", "Coloca las cruces.";
    EDITING_HOW: "Pick a square to draw or erase its cross.", "Elige una casilla para poner o quitar su cruz.";
    EDIT_DONE: "Play from here", "Jugar desde aquí";
    EDIT_CLEAR: "Clear", "Vaciar";

    SHARING: "Share", "Compartir";
    MORE_SHARING: "Puzzle, picture, embed…", "Reto, imagen, insertar…";
    COPY_LINK: "Copy link", "Copiar enlace";
    COPY_POSITION: "Copy position", "Copiar posición";
    HOMEWORK: "Copy as a puzzle", "Copiar como reto";
    HOMEWORK_LOST: "This position is lost for whoever moves, so it makes no puzzle.", "Esta posición está perdida para quien juega, así que no sirve de reto.";
    HOMEWORK_OVER: "This position is a finished game, so it makes no puzzle.", "Esta posición es una partida terminada, así que no sirve de reto.";
    PICTURE: "Save picture", "Guardar imagen";
    PICTURE_WITH_VALUES: "Save picture with values", "Guardar imagen con valores";
    FULL_SCREEN: "Full screen", "Pantalla completa";
    LEAVE_FULL_SCREEN: "Leave full screen", "Salir de pantalla completa";

    MY_GAMES: "Your games", "Tus partidas";
    NO_GAMES(1): "None yet. The last {0} games that you move in are kept here.", "Aún no hay ninguna. Aquí se guardan las últimas {0} en las que juegues.";
    GAME_FACTS(3): "{0} · {1} {1|square|squares} · {2} {2|move|moves}", "{0} · {1} {1|casilla|casillas} · {2} {2|jugada|jugadas}";
    ON_THE_BOARD: "On the board", "En el tablero";
    UNFINISHED: "Unfinished", "Sin terminar";
    GAME_WON(1): "{0} won", "Ganó {0}";
    GAME_DRAWN: "Drawn", "Tablas";
    DELETE: "Delete this game", "Borrar esta partida";
    DELETED: "Deleted.", "Borrada.";
    RESTORE: "Bring it back", "Recuperarla";
}
