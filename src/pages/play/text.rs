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
    HIS_PLAN: "More in the missions", "Más en las misiones";
    LET_HIM_PLAY: "Let Dr. No play from here", "Que siga el Dr. No desde aquí";
    UNDO_RESTORES: "Undo brings back the previous game.", "Si deshaces, vuelve la partida anterior.";
    MORE_HINT: "Ask again for more.", "Pide otra pista si quieres más.";
    STARTER_LOSES: "On this board, whoever starts loses against best play.", "En este tablero, quien empieza pierde si el otro no falla.";
    STARTER_WINS: "On this board, whoever starts wins with best play. Wait for a slip.", "En este tablero, quien empieza gana si no falla. Espera un error.";
    LOOKING_BACK: "This game is over. A move from here starts another, and its result stays.",
        "Esta partida ya acabó. Si juegas desde aquí empieza otra, y su resultado se queda.";
    FROM_ELSEWHERE: "This board was opened from a link. Move, and it becomes a game of your own.",
        "Este tablero viene de un enlace. Si juegas, pasa a ser una partida tuya.";
    BACK_TO_MINE: "‹ Back to your game", "‹ Volver a tu partida";

    SEND_MOVE: "Send your move", "Envía tu jugada";
    INVITE: "Invite your friend", "Invita a tu rival";
    SEND_HOW: "Your friend gets a link, and answers with another. Open that to go on.",
        "Tu rival recibe un enlace y te contesta con otro. Ábrelo para seguir.";
    OWN_LINK: "That was the link that you sent. This is your own side of the game.", "Ese era el enlace que enviaste. Este es tu lado de la partida.";
    SENDERS_SIDE: "This link shows the side that has just moved.", "Este enlace muestra el lado que acaba de jugar.";
    FRIENDS_SIDE: "Play your friend’s side here", "Jugar aquí por tu rival";
    ANSWERED: "Your friend has answered since, so these moves stand. Redo leads back to your turn.",
        "Tu rival ya ha contestado, así que estas jugadas se quedan. Rehaz para volver a tu turno.";

    MIRROR: "The mirror strategy", "La estrategia del espejo";
    NO_MIRROR: "No rule like the mirror is known for even boards, but the nim values win anyway.",
        "En tableros pares no se conoce una regla como el espejo, pero los valores nim ganan igual.";

    SIZE(1): "{0} {0|square|squares}", "{0} {0|casilla|casillas}";
    PRO: "pro", "pro";
    TWO_PLAYERS: "two players", "dos jugadores";
    BY_LINK: "by link", "por enlace";
    YOU_START: "you start", "empiezas tú";
    HE_STARTS: "he starts", "empieza él";
    FRIEND_STARTS: "your friend starts", "empieza tu rival";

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
    UNSCORED_HELPED: "With a winning square shown, a win does not count.", "Con una casilla ganadora a la vista, la victoria no cuenta.";
    UNSCORED_START: "Not counted in the score: you did not start from an empty board.", "No cuenta en el marcador: no partiste de un tablero vacío.";
    UNSCORED_BRANCH: "Not counted in the score: it branches off another game.", "No cuenta en el marcador: sale de otra partida.";
    UNSCORED_OPPONENT: "Not counted in the score: the opponent has changed.", "No cuenta en el marcador: ha cambiado el rival.";
    UNSCORED_FOR_HIM: "Not counted in the score: you moved for Dr. No.", "No cuenta en el marcador: jugaste por el Dr. No.";

    ANALYSIS: "Moves and review", "Jugadas y repaso";

    EDIT: "Set up by clicking", "Colocar a mano";
    EDITING: "Setting up a position.", "Coloca las cruces.";
    EDITING_HOW: "Pick a square to draw or erase its cross.", "Elige una casilla para poner o quitar su cruz.";
    EDIT_DONE: "Play from here", "Jugar desde aquí";
    EDIT_CLEAR: "Clear", "Vaciar";

    SHARING: "Share", "Compartir";
    MORE_SHARING: "Puzzle, picture, embed…", "Reto, imagen, insertar…";
    COPY_LINK: "Copy link", "Copiar enlace";
    COPY_POSITION: "Copy position", "Copiar posición";
    FULL_SCREEN: "Full screen", "Pantalla completa";
    LEAVE_FULL_SCREEN: "Leave full screen", "Salir de pantalla completa";

    SHOW_LESS: "Show less", "Mostrar menos";
    SHOW_MORE: "Show more", "Mostrar más";
    STEP_BARE: "The board", "El tablero";
    STEP_SHADED: "The safe squares", "Las casillas seguras";
    STEP_VALUES: "The runs’ values", "Los valores de los tramos";
    STEP_SUM: "Their sum", "Su suma";
    STEP_MOVES: "The winning moves", "Las jugadas ganadoras";

    MY_GAMES: "Your games", "Tus partidas";
    NO_GAMES: "None yet.", "Aún no hay ninguna.";
    GAMES_KEPT(1): "Past {0} games, the oldest finished ones go.", "A partir de {0} partidas, se borran las terminadas más antiguas.";
    NEARLY_FULL(1): "You are near {0} games, past which the oldest finished ones go.", "Te acercas a {0} partidas, y a partir de ahí se borran las terminadas más antiguas.";
    SAVE_THEM: "Save a backup", "Guarda una copia";
    OLDER_GAMES: "Older games", "Partidas anteriores";
    PARTED(3): "{0} · a second line: move {1} is square {2}", "{0} · otra variante: la jugada {1} es la casilla {2}";
    WON_WITH_HELP(1): "{0} won, with help", "Ganó {0}, con ayuda";
    GAME_FACTS(3): "{0} · {1} {1|square|squares} · {2} {2|move|moves}", "{0} · {1} {1|casilla|casillas} · {2} {2|jugada|jugadas}";
    ON_THE_BOARD: "On the board", "En el tablero";
    UNFINISHED: "Unfinished", "Sin terminar";
    GAME_WON(1): "{0} won", "Ganó {0}";
    YOU_WON(1): "You won, as {0}", "Ganaste tú, como {0}";
    FRIEND_WON(1): "Your friend won, as {0}", "Ganó tu rival, como {0}";
    YOU_ARE(1): "A friend; you are {0}", "Por enlace; eres {0}";
    GAME_DRAWN: "Drawn", "Tablas";
    DELETE: "Delete this game", "Borrar esta partida";
    DELETED: "Deleted.", "Borrada.";
    RESTORE: "Bring it back", "Recuperarla";
}
