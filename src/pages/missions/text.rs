//! The Missions page, but for the story.

use crate::shared::model::progress::BadProgress;
use crate::text::InWords;

texts! {
    PITCH: "Dr. No has a plan", "El Dr. No tiene un plan";
    PITCH_MORE: "He is dying to tell it, and gives away a piece each time you beat him. He never makes a mistake, but each mission teaches you a trick.",
        "Se muere por contarlo, y suelta un trozo cada vez que le ganas. Él no falla nunca, pero en cada misión aprendes un truco.";
    CLOSED: "Case closed", "Caso cerrado";
    CLOSED_MORE: "The whole story is in the file. Dr. No still sets a puzzle every day, out of habit.",
        "La historia completa está en el expediente. El Dr. No sigue poniendo un reto cada día, por costumbre.";
    WON_SO_FAR(2): "{0} of {1} won", "Llevas {0} de {1}";
    START_MISSION(2): "Mission {0}: {1}", "Misión {0}: {1}";
    FILE: "The file", "El expediente";
    LOCKED: "Locked", "Bloqueada";
    OPEN: "Next", "Te espera";
    DONE: "✓ Won", "✓ Cumplida";

    MISSION_OF(2): "Mission {0} of {1}", "Misión {0} de {1}";
    WHO_STARTS: "Who starts?", "¿Quién empieza?";
    GO_FIRST: "I do", "Yo";
    GO_SECOND: "Dr. No does", "El Dr. No";
    HE_TALKS: "Dr. No talks", "El Dr. No confiesa";
    NEXT_MISSION: "Next mission", "Siguiente misión";
    TO_YOUR_GAME: "Back to your game", "Volver a tu partida";
    READ_FILE: "Read the whole file", "Leer el expediente entero";
    GO_BACK: "No move wins from here: go back with “Start again”.", "Desde aquí no hay jugada que gane: vuelve atrás con «Reiniciar».";

    THE_END: "The last night of Dr. No", "La última noche del Dr. No";
    REGISTRY: "Civil Registry · 1994", "Registro Civil · 1994";
    CERTIFICATE: "Change of surname", "Cambio de apellido";
    NEW_NAME: "Dr. Maybe", "Dr. Depende";
    APPROVED: "Approved", "Concedido";
    MORAL: "You beat a player who never errs, on 34 squares, with a sum done in your head. That sum is the Sprague–Grundy theorem, and it wins on any board that can be won.",
        "Has ganado a un rival que no falla nunca, en 34 casillas y con una suma hecha de cabeza. Esa suma es el teorema de Sprague–Grundy, y gana en todo tablero que se pueda ganar.";
    TELL: "Tell a friend", "Contárselo a alguien";
    BOAST(3): "Treblecross: I have won {0} of {1} missions against Dr. No, and know how it ends. {2}",
        "Treblecross: le he ganado {0} de {1} misiones al Dr. No, y ya sé cómo acaba. {2}";

    DAILY_PITCH: "The same for everyone. Gentle on Monday, wicked by Sunday.", "El mismo para todos. Suave el lunes, con mala idea el domingo.";
    SOLVE_IT: "Solve it", "Resolverlo";
    SOLVED_TODAY: "✓ Solved", "✓ Resuelto";
    PRACTICE: "Practice", "Entrenamiento";
    SOLVED_COUNT(1): "{0} solved", "{0} {0|resuelto|resueltos}";
    MISTAKES(1): "Wins that you let slip in your own games: {0}", "Victorias que se te escaparon en tus partidas: {0}";
    NO_MISTAKES: "When you let a win slip in one of your games, it turns up here as a puzzle.",
        "Cuando se te escape una victoria en una partida, aparecerá aquí como reto.";

    YOUR_PROGRESS: "Your progress", "Tu progreso";
    KEPT_HERE: "It is kept only in this browser. A link takes it to another, or keeps it safe.",
        "Solo se guarda en este navegador. Con un enlace te lo llevas a otro, o lo pones a salvo.";
    CARRY: "Carry my progress", "Llevarme mi progreso";
    CARRY_HOW: "Scan the code, or open the link on the other device. In an installed app, paste it into the position field of Play.",
        "Escanea el código o abre el enlace en el otro dispositivo. En la aplicación instalada, pégalo en el campo de posición de Jugar.";
    BACKUP_HOLDS: "A backup file also holds your games and your table.", "Una copia de seguridad incluye además tus partidas y tu tabla.";
    SAVE_BACKUP: "Save a backup", "Guardar una copia";
    OPEN_BACKUP: "Open a backup", "Abrir una copia";
    HOLDS_GAMES(1): "{0} {0|game|games}", "{0} {0|partida|partidas}";
    HOLDS_TABLE: "Your table", "Tu tabla";
    BAD_FILE(2): "“{0}” {1}. Nothing was changed.", "«{0}» {1}. No se ha cambiado nada.";
    FILE_FOREIGN: "is not a Treblecross backup", "no es una copia de seguridad de Treblecross";
    FILE_CUT_OFF: "is cut off: its end is missing", "está cortado: le falta el final";
    FILE_DAMAGED: "is damaged: it is not as it was saved", "está dañado: no es como se guardó";
    FILE_NEWER: "was saved by a newer release: update the app", "es de una versión más nueva: actualiza la aplicación";
    FILE_TOO_MUCH: "is too large: the limit is 10 MB, and 200 columns of the table with your own",
        "es demasiado grande: el límite es de 10 MB, y de 200 columnas de la tabla contando las tuyas";
    QR_CODE: "QR code of the link", "Código QR del enlace";
    TOO_LONG_FOR_QR: "The link is too long for a QR code. Copy it instead.", "El enlace es demasiado largo para un código QR. Cópialo.";
    ARRIVED: "Progress from another browser", "Progreso de otro navegador";
    MERGE_HOW: "Adding it takes nothing away from what is here.", "Al añadirlo no se pierde nada de lo que hay aquí.";
    NOTHING_NEW: "This browser has all of it already.", "Este navegador ya lo tiene todo.";
    MERGE: "Add it to my progress", "Añadirlo a mi progreso";
    MERGED: "✓ Added to your progress.", "✓ Añadido a tu progreso.";
    HOLDS_MISSIONS(2): "{0} of {1} missions", "{0} de {1} misiones";
    HOLDS_DAYS(2): "{0} daily {0|puzzle|puzzles} (best streak: {1})", "{0} {0|reto diario|retos diarios} (mejor racha: {1})";
    HOLDS_PRACTICE(1): "{0} practice {0|puzzle|puzzles}", "{0} {0|reto|retos} de entrenamiento";
    HOLDS_LESSON(1): "{0} {0|exercise|exercises} of the lesson", "{0} {0|ejercicio|ejercicios} de la lección";
    HOLDS_SCORE(2): "Against Dr. No: {0} won, {1} lost", "Contra el Dr. No: {0} {0|ganada|ganadas}, {1} {1|perdida|perdidas}";
    CUT_OFF: "The “progress” link is cut off: its end is missing. Nothing was changed. Copy the whole link again.",
        "El enlace de progreso («progress») está cortado: le falta el final. No se ha cambiado nada. Vuelve a copiarlo entero.";
    DAMAGED: "The “progress” link is damaged: it is not as it was made. Nothing was changed. Copy it again.",
        "El enlace de progreso («progress») está dañado: no es como se creó. No se ha cambiado nada. Vuelve a copiarlo.";
    NEWER: "A newer release made this “progress” link. Nothing was changed. Update the app, and open it again.",
        "Este enlace de progreso («progress») es de una versión más nueva. No se ha cambiado nada. Actualiza la aplicación y vuelve a abrirlo.";
    TOO_MUCH: "With this “progress” link there would be more than a browser keeps. Nothing was changed.",
        "Con este enlace de progreso («progress») habría más de lo que guarda un navegador. No se ha cambiado nada.";
}

impl InWords for BadProgress {
    fn words(&self) -> String {
        match self {
            Self::CutOff => CUT_OFF.get(),
            Self::Damaged | Self::Foreign => DAMAGED.get(),
            Self::Newer => NEWER.get(),
            Self::TooMuch => TOO_MUCH.get(),
        }
    }
}

pub fn bad_file(name: &str, bad: BadProgress) -> String {
    let why = match bad {
        BadProgress::Foreign => FILE_FOREIGN,
        BadProgress::CutOff => FILE_CUT_OFF,
        BadProgress::Damaged => FILE_DAMAGED,
        BadProgress::Newer => FILE_NEWER,
        BadProgress::TooMuch => FILE_TOO_MUCH,
    };
    BAD_FILE.with([&name, &why.get()])
}
