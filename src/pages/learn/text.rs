//! The lesson. Paragraphs are in the notation of `markup`.

use engine::game::Square;

use super::model::{Miss, Step};
use crate::shared::view::training::text::nim_sum;
use crate::text::{InWords, Text};

texts! {
    STEPS: "Steps of the lesson", "Pasos de la lección";
    ONWARD: "On to the missions", "A las misiones";
    NEXT_STEP(1): "Next: {0}", "Siguiente: {0}";
    EMBED_STEP(1): "Step {0} in a page of your own", "El paso {0} en tu propia página";
    EXERCISE: "Your turn", "Te toca";
    IS_SOLVED: "✓ Solved", "✓ Resuelto";
    CHECK: "Check", "Comprobar";
    ANSWER: "Your answer", "Tu respuesta";
    RIGHT: "Right!", "¡Eso es!";
    NOT_YET(1): "Not yet. {0}", "Todavía no. {0}";

    RULES_TITLE: "The story and the rules", "La historia y las reglas";
    STORY: "Dr. No draws a row of squares on a napkin. “Beat me, Mr Bond, and I shall tell you the secret of my plan.”",
        "El Dr. No dibuja una fila de casillas en una servilleta. «Gáneme, señor Bond, y le contaré el secreto de mi plan».";
    RULES: "You take turns to draw a cross. *Whoever completes three in a row wins*, no matter who drew the other two.",
        "Ponéis cruces por turnos. *Gana quien complete tres seguidas*, aunque las otras dos no sean suyas.";
    FIND_TRIPLE: "Dr. No has been careless. Win with one move.", "El Dr. No se ha despistado. Gana en una jugada.";
    NO_TRIPLE(1): "Square {0} does not make three in a row.", "Con la {0} no haces tres seguidas.";

    SPOIL_TITLE: "A cross spoils two squares on each side", "Cada cruz envenena dos casillas a cada lado";
    SPOIL: "Play within two squares of a cross, and your opponent fills in the third. Try it.",
        "Si juegas a una o dos casillas de una cruz, tu rival pone la tercera. Pruébalo.";
    PRO_VIEW: "So *whoever takes the last safe square wins*. The *pro rules* take the spoilt squares away: it is the same game.",
        "Por eso *gana quien se lleva la última casilla segura*. Las *reglas pro* quitan las envenenadas: el juego es el mismo.";
    FIND_SAFE: "Only one square here is safe. Play it.", "Aquí solo hay una casilla segura. Márcala.";
    NOT_SAFE(2): "After square {0}, Dr. No makes three in a row on {1}.", "Si marcas la {0}, el Dr. No hace tres seguidas con la {1}.";

    MIRROR_TITLE: "Odd boards: the centre and the mirror", "Tableros impares: el centro y el espejo";
    MIRROR: "*Take the centre, then mirror every move.* Whenever the opponent finds a safe square, its mirror image is safe too. Here Dr. No starts: try to beat him.",
        "*Ocupa el centro y copia cada jugada al otro lado.* Si el rival encuentra una casilla segura, su reflejo también lo es. Aquí empieza el Dr. No: intenta ganarle.";
    UNBEATABLE: "It cannot be done: you always run out of safe squares first.",
        "Es imposible: siempre te quedas tú antes sin casillas seguras.";
    USE_MIRROR: "Now you start. Mirror him, until you can make three in a row.",
        "Ahora empiezas tú. Cópiale, hasta que puedas hacer tres seguidas.";

    RUNS_TITLE: "Runs, and what they are worth", "Los tramos y lo que valen";
    RUNS: "Safe squares side by side are a *run*. Two equal runs cancel, since you can copy in one what is played in the other.",
        "Las casillas seguras que van juntas forman un *tramo*. Dos tramos iguales se anulan, porque puedes copiar en uno lo que se juegue en el otro.";
    SUM: "Each length has a *nim value*, and *runs of one value cancel too*: their *nim-sum*, written ⊕, is 0. Draw and erase crosses here.",
        "Cada longitud tiene un *valor nim*, y *los tramos que valen lo mismo también se anulan*: su *suma nim*, que se escribe ⊕, es 0. Pon y quita cruces aquí.";
    ZERO_LOSES: "*Whoever has to move from a sum of 0 loses.* The next two steps say why.",
        "*Pierde quien tiene que mover con la suma a 0.* Los dos pasos siguientes explican por qué.";
    BOARD_LENGTH(1): "Squares: {0}", "Casillas: {0}";
    FIND_TWINS: "Leave two runs that cancel.", "Deja dos tramos que se anulen.";
    NOT_ZERO(2): "Square {0} leaves {1}, which is not 0.", "La {0} deja {1}, que no es 0.";

    NIM_TITLE: "Ordinary Nim: why pairs cancel", "El nim de toda la vida: por qué se anulan las parejas";
    NIM: "In *Nim*, a turn takes any number of tokens from one heap, and the last token wins. Pick a token to take it and all those to its right.",
        "En el *nim* se retiran por turnos las fichas que se quiera de un montón, y gana quien se lleva la última. Al tocar una ficha te llevas esa y las de su derecha.";
    BUNDLES: "He copies you in the other heap. With more heaps, pack each into bundles of 4, 2 and 1, and pair those off. What has no partner is the nim-sum: $3⊕1=2$.",
        "Te copia en el otro montón. Con más montones, reparte cada uno en paquetes de 4, 2 y 1, y emparéjalos. Lo que queda suelto es la suma nim: $3⊕1=2$.";
    PAIRS: "*When all are paired, every move breaks a pair. When not, one move pairs them all:* open the largest lone bundle, which holds more than all the smaller sizes together.",
        "*Si todos tienen pareja, cualquier jugada rompe alguna. Si no, una jugada los empareja todos:* abre el mayor de los sueltos, que tiene más fichas que todos los tamaños menores juntos.";
    WIN_NIM: "Win at Nim: leave every bundle a partner.", "Gana al nim: deja todos los paquetes con pareja.";
    TAKE(2): "Take {0} from heap {1}", "Quitar {0} del montón {1}";
    HEAP_SIZE(2): "Heap {0}: {1} {1|token|tokens}", "Montón {0}: {1} {1|ficha|fichas}";
    HE_TOOK(2): "Dr. No took {0} from heap {1}.", "El Dr. No quitó {0} del montón {1}.";
    LAST_TOKEN_WINS: "Whoever takes the last token wins.", "Gana quien se lleve la última ficha.";
    ALL_PAIRED: "Every bundle has a partner: the nim-sum is 0.", "Todos los paquetes tienen pareja: la suma nim es 0.";
    UNPAIRED(2): "No partner for {0}: the nim-sum is {1}.", "Sin pareja: {0}. La suma nim es {1}.";

    MEX_TITLE: "Every run is a heap: Sprague and Grundy", "Cada tramo es un montón: Sprague y Grundy";
    LIKE_A_HEAP: "A heap of 3 can become 0, 1 or 2. A run whose moves leave 0, 1, 2 or 5 plays just like it: the opponent brings a 5 straight back to 3.",
        "Un montón de 3 puede quedarse en 0, 1 o 2. Un tramo cuyas jugadas dejan 0, 1, 2 o 5 se comporta igual: el rival devuelve el 5 a 3 en el acto.";
    MEX: "So a run’s value is *the smallest sum that no move in it leaves*, the *mex* (minimum excluded). No squares at all are worth 0.",
        "Así que un tramo vale *la menor suma que no deja ninguna de sus jugadas*, el *mex* (mínimo excluido). Sin casillas, el valor es 0.";
    RUN_LENGTH(1): "Length of the run: {0}", "Longitud del tramo: {0}";
    MEX_RESULT(2): "A run of {0} is worth {1}.", "Un tramo de {0} vale {1}.";
    THEOREM: "This is the Sprague–Grundy theorem. In any game that must end, where both sides have the same moves and the last move wins, *every position is a Nim heap in disguise*.",
        "Es el teorema de Sprague-Grundy. En todo juego finito en el que los dos tienen las mismas jugadas y gana quien hace la última, *toda posición es un montón de nim disfrazado*.";
    MEX_QUESTION(2): "The moves in a run of {0} leave the nim-sums {1}. What is the run worth?", "Las jugadas de un tramo de {0} dejan las sumas nim {1}. ¿Cuánto vale el tramo?";
    MEX_HELP: "Count up from 0 until a number is missing.", "Cuenta desde 0 hasta que falte un número.";

    STRATEGY_TITLE: "Any board: always leave 0", "En cualquier tablero: deja siempre 0";
    METHOD: "From a sum of 0 every move leaves another sum, and from any other some move leaves 0. So *always leave 0*: pick a run, add up the others, and cut it into pieces worth that much.",
        "Desde 0 cualquier jugada deja otra suma, y desde cualquier otra hay una que deja 0. Así que *deja siempre 0*: elige un tramo, suma los demás y pártelo en trozos que valgan eso mismo.";
    FIND_WINNING: "Find a winning move, with the values above.",
        "Encuentra una jugada ganadora con los valores de arriba.";
    ANOTHER: "Another position", "Otra posición";
    SOLVED(1): "Solved: {0}", "Resueltas: {0}";
    FINAL_DUEL: "Now 14 squares, against a perfect Dr. No. Each square shows the sum that it leaves.",
        "Y ahora, 14 casillas contra un Dr. No infalible. Cada casilla muestra la suma que deja.";
    SECRET: "Dr. No folds the napkin. “Very well, Mr Bond. At midnight a machine in my volcano will make yes mean no, all over the world. The secret is that one polite question can stop it. Which question, and why I bother, will cost you thirteen more napkins.”",
        "El Dr. No dobla la servilleta. «Está bien, señor Bond. A medianoche, una máquina que tengo en el volcán hará que sí quiera decir no en todo el planeta. El secreto es que basta una pregunta educada para pararla. Saber cuál, y por qué me tomo la molestia, le costará otras trece servilletas».";
    TO_THE_MISSIONS: "Get the rest out of him", "Sonsácale el resto";

    COUNT_TITLE: "Counting games", "Contar partidas";
    LENGTHS: "Under pro rules a cross takes at most five squares, and crosses stand at least three apart. So a game on $n$ squares lasts from $⌈n/5⌉$ to $⌈n/3⌉$ moves. The brackets mean: round up.",
        "Con las reglas pro, una cruz se lleva cinco casillas como mucho, y de una cruz a otra van tres como poco. Así que una partida en $n$ casillas dura de $⌈n/5⌉$ a $⌈n/3⌉$ jugadas. Los corchetes indican que se redondea hacia arriba.";
    FIRST_CROSS: "Call the number of final boards $t(n)$. The leftmost cross must be on square 1, 2 or 3, and beyond its reach lies a shorter board. The three cases add up.",
        "Llamemos $t(n)$ al número de tableros finales. La primera cruz tiene que estar en la casilla 1, 2 o 3, y fuera de su alcance queda un tablero más corto. Los tres casos se suman.";
    FIRST_CROSS_CASE(3): "First cross on {0}, and a run of {1} to finish: $t({1})={2}$", "Primera cruz en la {0}, y queda un tramo de {1}: $t({1})={2}$";
    COUNT_QUESTION(2): "From $t(1)$ on, the counts are {0}. What is $t({1})$?", "Desde $t(1)$, la sucesión es {0}. ¿Cuánto vale $t({1})$?";
    COUNT_HELP: "Add the counts three, four and five places back.", "Suma los términos que están tres, cuatro y cinco puestos más atrás.";

    OCTAL_TITLE: "Why 0.007, and what nobody knows", "Por qué 0.007, y lo que nadie sabe";
    HEAPS: "Add a square at each end, and let each cross cover its own square and both neighbours. A *board* of $n$ squares is then a *heap* of $n+2$ tokens in a row, and a move takes three adjacent ones.",
        "Añade una casilla en cada extremo, y que cada cruz tape la suya y las dos vecinas. Un *tablero* de $n$ casillas es entonces un *montón* de $n+2$ fichas en fila, y cada jugada retira tres contiguas.";
    TOKENS(1): "Heaps of tokens: {0}", "Montones de fichas: {0}";
    OCTAL: "Such games have a code, with a digit for taking one token, two, three… One or two are not allowed: 0, 0. Three may leave no heap (1), one (2) or two (4), which makes 7. Hence *0.007*, and Bond.",
        "Estos juegos tienen un código, con una cifra por retirar una ficha, dos, tres… Una o dos no vale: 0, 0. Con tres puede no quedar ningún montón (1), quedar uno (2) o dos (4), que suman 7. De ahí *0.007*, y lo de Bond.";
    OPEN: "In many such games the nim values end up repeating. Here millions have shown no period, and nobody has proved that there is none.",
        "En muchos de estos juegos los valores nim acaban repitiéndose. Aquí van millones sin que aparezca un periodo, y nadie ha demostrado que no lo haya.";
    EXPLORE: "Look for a period yourself", "Busca tú el periodo";
    HEAP_QUESTION(1): "A table of 0.007 says that heap {0} has the value 0. How many squares has that board?",
        "Según una tabla del 0.007, el montón {0} vale 0. ¿Cuántas casillas tiene ese tablero?";
    HEAP_HELP: "The heap has one extra token at each end.", "El montón tiene una ficha de más en cada extremo.";
    READ_ON: "Where to read on", "Para saber más";
    WINNING_WAYS: "Berlekamp, Conway and Guy, *Winning Ways for Your Mathematical Plays*: the classic on games like this.",
        "Berlekamp, Conway y Guy, *Winning Ways for Your Mathematical Plays*: el clásico sobre este tipo de juegos.";
    SIEGEL: "Aaron Siegel, *Combinatorial Game Theory*: the theory, with proofs.", "Aaron Siegel, *Combinatorial Game Theory*: la teoría, con demostraciones.";
    FLAMMENKAMP: "Achim Flammenkamp’s tables of octal games, by heap", "Las tablas de juegos octales de Achim Flammenkamp, por montones";
    OEIS_NIM: "OEIS A071426: the nim values, by board", "OEIS A071426: los valores nim, por tableros";
    OEIS_COUNT: "OEIS A017818: its term n + 5 is t(n)", "OEIS A017818: su término n + 5 es t(n)";
}

pub fn title(step: Step) -> Text {
    match step {
        Step::Rules => RULES_TITLE,
        Step::Poison => SPOIL_TITLE,
        Step::Mirror => MIRROR_TITLE,
        Step::Runs => RUNS_TITLE,
        Step::Nim => NIM_TITLE,
        Step::Mex => MEX_TITLE,
        Step::Strategy => STRATEGY_TITLE,
        Step::Counting => COUNT_TITLE,
        Step::Octal => OCTAL_TITLE,
    }
}

impl InWords for (Square, Miss) {
    fn words(&self) -> String {
        let (square, miss) = self;
        NOT_YET.with([&match miss {
            Miss::Illegal(why) => (*square, *why).words(),
            Miss::NoTriple => NO_TRIPLE.with([square]),
            Miss::Poisoned(reply) => NOT_SAFE.with([square, reply]),
            Miss::NotZero(runs) => NOT_ZERO.with([square, &nim_sum(runs)]),
        }])
    }
}
