//! Each mission's briefing, in the notation of `markup`, and its piece of Dr. No's plan.

use crate::pages::missions::model::Mission;
use crate::text::Text;

texts! {
    TITLE_1: "Three in a row", "Tres seguidas";
    BRIEF_1: "You and Dr. No take turns to draw a cross, and the crosses belong to nobody. He has been careless: *finish the row*.",
        "El Dr. No y tú ponéis cruces por turnos, y las cruces no son de nadie. Se ha despistado: *completa la fila*.";
    PIECE_1: "“A promise is a promise, Mr Bond. It all began with a parcel. The courier asked for my name, I gave it, and he said there was no need to be rude and drove off. That was in 1994.”",
        "«Lo prometido es deuda, señor Bond. Todo empezó con un paquete. El repartidor me pidió el apellido, se lo di, me dijo que tampoco hacía falta ponerse así y se marchó. Era 1994».";

    TITLE_2: "The only safe square", "La única casilla segura";
    BRIEF_2: "Play within two squares of a cross, and he finishes the row. Those squares are shaded. *Take the safe one*, and he must play a shaded one.",
        "Si juegas a una o dos casillas de una cruz, él completa la fila. Esas casillas van sombreadas. *Ocupa la segura* y le tocará a él pisar una.";
    PIECE_2: "“You cannot imagine my life. Once, on a plane, they called for a doctor. I rose and introduced myself. ‘A nurse, then?’ they said.”",
        "«No se imagina usted mi vida. Una vez, en un avión, pidieron un médico. Me levanté y me presenté: “Doctor No”. “¿Enfermero, por lo menos?”, me dijeron».";

    TITLE_3: "Leave him nothing", "No le dejes nada";
    BRIEF_3: "A shaded square gives three in a row away, so whoever takes the last safe one wins. Safe squares side by side are a *run*. *Spoil this whole run with one cross.*",
        "Una casilla sombreada regala las tres seguidas, así que gana quien se lleva la última segura. Las seguras que van juntas forman un *tramo*. *Acaba con todo este de una sola cruz.*";
    PIECE_3: "“I was nearly married. The registrar asked whether I took this woman, and I thought we were still doing names. She kept the submarine.”",
        "«Estuve a punto de casarme. El juez preguntó si la quería por esposa, y yo creí que seguíamos con los apellidos. Ella se quedó el submarino».";

    TITLE_4: "The mirror", "El espejo";
    BRIEF_4: "*Take the centre, then copy each of his moves on the other side.* If he has a safe square, so do you. The board marks the way.",
        "*Ocupa el centro y copia cada jugada suya al otro lado.* Si él tiene una casilla segura, tú también. El tablero te va guiando.";
    PIECE_4: "“I ran for mayor. Ten thousand posters, all saying VOTE NO. I lost the election, but I did stop a bypass.”",
        "«Me presenté a alcalde. Diez mil carteles, todos con el lema VOTA NO. Perdí las elecciones, pero paré una rotonda».";

    TITLE_5: "The mirror, unaided", "El espejo, sin ayuda";
    BRIEF_5: "The same trick, with no marks: a square and its mirror image add up to 14. But *when three in a row are on offer, stop copying*.",
        "El mismo truco, sin marcas: una casilla y su reflejo suman 14. Eso sí, *en cuanto puedas hacer tres seguidas, deja de copiar*.";
    PIECE_5: "“So I bought a volcano. People think it is for the menace. It is so that no courier can say he could not find the address. It glows, Mr Bond. He left a card: NOBODY IN.”",
        "«Así que me compré un volcán. La gente cree que es por intimidar. Es para que ningún repartidor diga que no encontró la dirección. Echa humo, señor Bond. Me dejó un aviso: AUSENTE».";

    TITLE_6: "Twins", "Gemelos";
    BRIEF_6: "A cross spoils two squares on each side. *Leave two unshaded runs of the same length*, and whatever he does in one, do in the other.",
        "Cada cruz inutiliza dos casillas a cada lado. *Deja dos tramos sin sombrear igual de largos* y repite en uno lo que él haga en el otro.";
    PIECE_6: "“I hired four hundred henchmen, yes-men to the last. I give an order, they shout ‘Yes, No!’, and then we all stand there.”",
        "«Contraté a cuatrocientos esbirros, de los que dicen a todo que sí. Doy una orden, gritan “¡Sí, No!” y ahí nos quedamos todos, mirándonos».";

    TITLE_7: "After you", "Usted primero";
    BRIEF_7: "With two equal runs, whoever moves second can copy to the end. Count the unshaded squares, and *say who starts*.",
        "Con dos tramos iguales, quien va segundo puede copiar hasta el final. Cuenta las casillas sin sombrear y *decide quién empieza*.";
    PIECE_7: "“The sharks? The sharks are not part of the plan. They came with the volcano, and their lease runs until 2041.”",
        "«¿Los tiburones? Los tiburones no son parte del plan. Venían con el volcán, y son de renta antigua».";

    TITLE_8: "Twins in disguise", "Gemelos disfrazados";
    BRIEF_8: "Each run has a *value*. Two runs of one value cancel like twins, whatever their lengths: $2⊕2=0$. A square’s number is what playing there leaves: *always leave 0*.",
        "Cada tramo tiene un *valor*. Dos que valen lo mismo se anulan como gemelos, midan lo que midan: $2⊕2=0$. El número de cada casilla es lo que queda al marcarla: *deja siempre 0*.";
    PIECE_8: "“A lesser man would change his name. I did apply, years ago, and never heard back. Very well. I shall change the word.”",
        "«Otro, en mi lugar, se cambiaría el apellido. Yo lo solicité hace años, y nunca me contestaron. Muy bien. Cambiaré la palabra».";

    TITLE_9: "Three runs", "Tres tramos";
    BRIEF_9: "Each run has a value. To add values, written ⊕, split each into 4, 2 and 1, and *strike out pairs*: as 3 is $2+1$, $1⊕2⊕3=0$. *Cut one run so that the sum is 0.*",
        "Cada tramo tiene un valor. Para sumarlos, con el signo ⊕, descompón cada uno en 4, 2 y 1 y *tacha las parejas*: como 3 es $2+1$, $1⊕2⊕3=0$. *Corta un tramo para que la suma dé 0.*";
    PIECE_9: "“Behold the Contradictor! One pulse from the crater, and all over the world yes will mean no, and no will mean yes. Eight billion people will hear my name and think: what an obliging man.”",
        "«¡Contemple el Contradictor! Un pulso desde el cráter y, en todo el planeta, sí querrá decir no y no querrá decir sí. Ocho mil millones de personas oirán mi apellido y pensarán: qué señor tan majo».";

    TITLE_10: "Do the sum yourself", "Echa tú la cuenta";
    BRIEF_10: "Add up the values before you choose. *If the sum is 0, let him start.* If not, start, and make it 0.",
        "Suma los valores antes de elegir. *Si da 0, que empiece él.* Si no, empieza tú y déjala en 0.";
    PIECE_10: "“We tested it on a village. Three weddings were called off, the toddlers agreed to everything, and a retired postman became the first human being to reject all cookies.”",
        "«Lo probamos en un pueblo. Se suspendieron tres bodas, los niños se comieron las acelgas y un jubilado consiguió darse de baja del teléfono».";

    TITLE_11: "The napkin", "La servilleta";
    BRIEF_11: "Runs that are worth the same cancel like twins. A cross spoils five squares and leaves nine: *find two lengths that make 9 and are worth the same*. After each of his moves, make the two match again.",
        "Dos tramos que valen lo mismo se anulan como gemelos. Una cruz inutiliza cinco casillas y deja nueve: *busca dos longitudes que sumen 9 y valgan lo mismo*. Tras cada jugada suya, vuelve a igualarlos.";
    PIECE_11: "“We also tested it on a parliament. That was two years ago. We are still waiting for someone to notice.”",
        "«También lo probamos en un parlamento. Hace dos años de aquello. Seguimos esperando a que alguien lo note».";

    TITLE_12: "A generous offer", "Una oferta generosa";
    BRIEF_12: "Twenty-two squares, and he is oddly keen that you start. The bands are gone: *count each run and look it up*.",
        "Veintidós casillas, y tiene un empeño sospechoso en que empieces tú. Ya no hay franjas: *mide cada tramo y búscalo en la tabla*.";
    PIECE_12: "“It fires at midnight, and you cannot stop it. It obeys one voice, mine, and asks one security question, which I could hardly get wrong. We have nine minutes. Fetch a longer napkin.”",
        "«Se dispara a medianoche, y usted no puede impedirlo. Solo obedece a mi voz y solo hace una pregunta de seguridad, que malamente voy a fallar. Quedan nueve minutos. Traigan el mantel».";

    TITLE_13: "Midnight", "Medianoche";
    BRIEF_13: "Thirty-four squares, and no help on the board. Find the runs, add their values, and *leave 0 every time*.",
        "Treinta y cuatro casillas, y ninguna ayuda en el tablero. Localiza los tramos, suma sus valores y *deja 0 en cada jugada*.";
    // U+2060 keeps a Spanish dialogue dash on the line of its word.
    PIECE_13: "Midnight. The crater opens. “To confirm the launch,” says the Contradictor, “would you please state your name?”\n“No,” says Dr. No, proudly.\n“Launch cancelled,” says the Contradictor and, being rented, folds itself up.\nThe doorbell rings. It is a very old courier. Bond, who will tell anyone his name, signs for the parcel. Inside is a certificate from 1994: change of surname approved.\n“So will you give up crime?” asks Bond.\n“Maybe,” says Dr. Maybe.",
        "Medianoche. Se abre el cráter.\n—Para confirmar el disparo, ¿me dice su apellido? —\u{2060}pregunta el Contradictor.\n—No —\u{2060}responde el Dr. No, con orgullo.\n—Disparo cancelado —\u{2060}dice el aparato, que es de alquiler y se pliega solo.\nLlaman al timbre. Es un repartidor muy anciano. Firma Bond, que le dice su apellido a cualquiera. En el paquete hay un certificado de 1994: cambio de apellido concedido.\n—¿Dejará ahora el crimen? —\u{2060}pregunta Bond.\n—Depende —\u{2060}dice el Dr. Depende.";
}

#[derive(Clone, Copy)]
pub struct Script {
    pub title: Text,
    pub brief: Text,
    /// The piece of the plan that winning uncovers, with a line break between paragraphs.
    pub piece: Text,
}

impl Script {
    pub fn of(mission: Mission) -> Self {
        let (title, brief, piece) = match mission.number() {
            1 => (TITLE_1, BRIEF_1, PIECE_1),
            2 => (TITLE_2, BRIEF_2, PIECE_2),
            3 => (TITLE_3, BRIEF_3, PIECE_3),
            4 => (TITLE_4, BRIEF_4, PIECE_4),
            5 => (TITLE_5, BRIEF_5, PIECE_5),
            6 => (TITLE_6, BRIEF_6, PIECE_6),
            7 => (TITLE_7, BRIEF_7, PIECE_7),
            8 => (TITLE_8, BRIEF_8, PIECE_8),
            9 => (TITLE_9, BRIEF_9, PIECE_9),
            10 => (TITLE_10, BRIEF_10, PIECE_10),
            11 => (TITLE_11, BRIEF_11, PIECE_11),
            12 => (TITLE_12, BRIEF_12, PIECE_12),
            _ => (TITLE_13, BRIEF_13, PIECE_13),
        };
        Self { title, brief, piece }
    }
}
