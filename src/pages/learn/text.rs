//! The lesson. Paragraphs are in the notation of `markup`.

use engine::game::Square;

use super::model::Miss;
use crate::shared::model::lesson::Step;
use crate::shared::view::training::text::nim_sum;
use crate::text::{InWords, Text};

texts! {
    INTRO: "Nine short steps, from the rules to an open problem. You can play on the boards as you read.",
        "Nueve pasos cortos, de las reglas a un problema sin resolver. Puedes ir jugando en los tableros mientras lees.";
    STEPS: "Steps of the lesson", "Pasos de la lección";
    CONTENTS: "Contents", "Índice";
    ONWARD: "Missions", "Misiones";
    STEP_OF(3): "{0} of {1} · {2}", "{0} de {1} · {2}";
    EMBED_STEP(1): "Step {0} in a page of your own", "El paso {0} en tu propia página";
    EXERCISE: "Your turn", "Te toca";
    IS_SOLVED: "✓ Solved", "✓ Resuelto";
    CHECK: "Check", "Comprobar";
    ANSWER: "Your answer", "Tu respuesta";
    RIGHT: "Right!", "¡Eso es!";
    NOT_YET(1): "Not yet. {0}", "Todavía no. {0}";

    RULES_TITLE: "The story and the rules", "La historia y las reglas";
    STORY: "Dr. No has Bond at his table, and is in a sporting mood. He draws a row of squares on a napkin. “Beat me, Mr Bond, and I shall tell you the secret of my plan.”",
        "El Dr. No ha sentado a Bond a su mesa y tiene ganas de jugar. Dibuja una fila de casillas en una servilleta. «Gáneme, señor Bond, y le contaré el secreto de mi plan».";
    RULES: "They take turns to draw a cross in any empty square. The crosses belong to nobody: *whoever completes three in a row wins*, no matter who drew the other two. You are Bond. This one is only a warm-up.",
        "Por turnos, ponen una cruz en cualquier casilla vacía. Las cruces no son de nadie: *gana quien complete tres seguidas*, aunque las otras dos no sean suyas. Tú eres Bond, y esta es solo para calentar.";
    FIND_TRIPLE: "Dr. No has been careless. Win with one move.", "El Dr. No se ha despistado. Gana en una jugada.";
    NO_TRIPLE(1): "Square {0} does not make three in a row.", "Con la {0} no haces tres seguidas.";

    SPOIL_TITLE: "A cross spoils two squares on each side", "Cada cruz envenena dos casillas a cada lado";
    SPOIL: "Draw a cross next to another, or with one gap between them, and your opponent fills in the third. So the two squares on each side of a cross are poison. Try one, and see what Dr. No does.",
        "Si pones una cruz pegada a otra, o a un hueco de distancia, tu rival pone la tercera. Por eso las dos casillas a cada lado de una cruz están envenenadas. Prueba una y verás lo que hace el Dr. No.";
    PRO_VIEW: "Good players never touch those squares, so we may as well take them away. Those are the *pro rules*: each move removes up to five squares, and whoever takes the last *free* square wins, because the other must then play a poisoned one. Switch them on above: it is the same game.",
        "Quien sabe jugar no las toca nunca, así que da lo mismo quitarlas. Son las *reglas pro*: cada jugada elimina hasta cinco casillas y gana quien se lleva la última *libre*, porque al otro solo le quedan envenenadas. Actívalas arriba: el juego es el mismo.";
    FIND_SAFE: "Only one square here is safe. Play it.", "Aquí solo hay una casilla segura. Márcala.";
    NOT_SAFE(2): "After square {0}, Dr. No makes three in a row on {1}.", "Si marcas la {0}, el Dr. No hace tres seguidas con la {1}.";

    MIRROR_TITLE: "Odd boards: the centre and the mirror", "Tableros impares: el centro y el espejo";
    MIRROR: "On an odd board the first player has a simple plan: *take the centre, then mirror every move*. The two halves stay alike, so whenever the opponent finds a free square, its mirror image is free too. Here Dr. No starts. Try to beat him.",
        "En un tablero impar, quien empieza lo tiene fácil: *ocupa el centro y luego copia cada jugada al otro lado*. Las dos mitades siguen iguales, así que, si el rival encuentra una casilla libre, su reflejo también lo está. Aquí empieza el Dr. No. Intenta ganarle.";
    UNBEATABLE: "Don’t take it to heart: it cannot be done. You always run out of free squares first.",
        "No te lo tomes a mal: es imposible. Siempre te quedas tú antes sin casillas libres.";
    MIRROR_EXCEPTION: "The plan has one exception: if three in a row are on offer, take them instead of mirroring.",
        "Solo hay una excepción: si puedes hacer tres seguidas, hazlas y olvídate del espejo.";
    USE_MIRROR: "Now you start, and Dr. No plays perfectly. Beat him with the mirror.", "Ahora empiezas tú, contra un Dr. No infalible. Gánale con el espejo.";

    RUNS_TITLE: "Nim values: what the numbers mean", "Valores nim: qué dicen los números";
    RUNS: "An even board has no centre, and no simple rule is known. But it can be calculated. The free squares fall into stretches called *runs*, and a move in one run never touches another. Each run has a number, its *nim value*, that depends only on its length.",
        "Un tablero par no tiene centro, y no se conoce ninguna regla sencilla. Pero se puede calcular. Las casillas libres forman *tramos*, y lo que se juega en uno no afecta a los demás. A cada tramo le corresponde un número, su *valor nim*, que solo depende de su longitud.";
    SUM: "Values add up in a special way, the *nim-sum* ⊕. Write each as a sum of 1, 2, 4, 8… (that is, in binary), and cross out equal pairs. As 3 is 2 + 1, $3⊕1=2$; and any value cancels itself: $2⊕2=0$. Draw and erase crosses here, and watch the sum.",
        "Los valores se suman de una forma especial, la *suma nim* ⊕. Descompón cada uno en 1, 2, 4, 8… (es decir, pásalo a binario) y tacha las parejas. Como 3 es 2 + 1, $3⊕1=2$; y dos valores iguales se anulan: $2⊕2=0$. Pon y quita cruces aquí, y fíjate en la suma.";
    ZERO_LOSES: "*Whoever has to move from a nim-sum of 0 loses.* Turn on the switch above: the number on a square is then the sum that playing there leaves, so the winning moves show 0. The next two steps say why.",
        "*Pierde quien tiene que mover con la suma nim a 0.* Activa el interruptor de arriba y cada casilla mostrará la suma que queda al marcarla: las ganadoras son las del 0. Los dos pasos siguientes explican por qué.";
    BOARD_LENGTH(1): "Squares: {0}", "Casillas: {0}";
    FIND_TWINS: "Leave two runs that cancel.", "Deja dos tramos que se anulen.";
    NOT_ZERO(2): "Square {0} leaves {1}, which is not 0.", "La {0} deja {1}, que no es 0.";

    NIM_TITLE: "Ordinary Nim: why pairs cancel", "El nim de toda la vida: por qué se anulan las parejas";
    NIM: "The sum comes from an older game, *Nim*. A turn takes any number of tokens from one heap, and whoever takes the last token wins. Pick a token to take it and all those to its right. Start with two heaps of five, tied in bundles, and watch Dr. No.",
        "Esa suma viene de un juego más antiguo, el *nim*. En cada turno se retiran las fichas que se quiera de un solo montón, y gana quien se lleva la última. Al tocar una ficha te llevas esa y las de su derecha. Empieza con dos montones de cinco, agrupados en paquetes, y fíjate en lo que hace el Dr. No.";
    BUNDLES: "He copies you in the other heap, so he is never short of a move. With more heaps, pack each into bundles of 4, 2 and 1, and pair off the bundles instead. What has no partner is the nim-sum.",
        "Te copia en el otro montón, y así nunca se queda sin jugada. Con más montones, reparte cada uno en paquetes de 4, 2 y 1, y empareja los paquetes. Lo que queda suelto es la suma nim.";
    PAIRS_BREAK: "*When all are paired, every move breaks a pair*, since it changes the bundles of one heap and no other.",
        "*Si todos tienen pareja, cualquier jugada rompe alguna*, porque cambia los paquetes de un montón y de ninguno más.";
    PAIRS_MEND: "*When some are not, one move pairs them all.* Open the largest bundle that has no partner. It holds more than all the smaller sizes together, so you can leave that heap with just the small bundles that are needed. Whoever keeps pairing takes the last token.",
        "*Si hay alguno suelto, basta una jugada para emparejarlos todos.* Abre el mayor de los sueltos: tiene más fichas que todos los tamaños menores juntos, así que puedes dejar en ese montón justo los paquetes pequeños que hagan falta. Quien empareja siempre se lleva la última ficha.";
    WIN_NIM: "Win at Nim: after each of your turns, every bundle must have a partner.", "Gana al nim: después de cada jugada tuya, todos los paquetes deben tener pareja.";
    TAKE(2): "Take {0} from heap {1}", "Quitar {0} del montón {1}";
    HEAP_SIZE(2): "Heap {0}: {1} {1|token|tokens}", "Montón {0}: {1} {1|ficha|fichas}";
    HE_TOOK(2): "Dr. No took {0} from heap {1}.", "El Dr. No quitó {0} del montón {1}.";
    LAST_TOKEN_WINS: "Whoever takes the last token wins.", "Gana quien se lleve la última ficha.";
    ALL_PAIRED: "Every bundle has a partner: the nim-sum is 0.", "Todos los paquetes tienen pareja: la suma nim es 0.";
    UNPAIRED(2): "No partner for {0}: the nim-sum is {1}.", "Sin pareja: {0}. La suma nim es {1}.";

    MEX_TITLE: "Every run is a heap: Sprague and Grundy", "Cada tramo es un montón: Sprague y Grundy";
    LIKE_A_HEAP: "A heap of 3 can become 0, 1 or 2. Suppose that the moves in some run leave the values 0, 1, 2 and 5. That run plays just like the heap: going up to 5 is no use, because the opponent brings it straight back to 3.",
        "Un montón de 3 puede quedarse en 0, 1 o 2. Imagina un tramo cuyas jugadas dejan los valores 0, 1, 2 y 5. Se comporta igual que ese montón: subir a 5 no sirve de nada, porque el rival lo devuelve a 3 en el acto.";
    MEX: "So list the nim-sums that a run’s moves leave. Its value is the smallest number missing from the list, the *mex* (minimum excluded). No squares at all are worth 0, and each length builds on the shorter ones.",
        "Así que apunta las sumas nim que dejan las jugadas de un tramo. Su valor es el menor número que falte en la lista, el *mex* (mínimo excluido). Sin casillas, el valor es 0, y cada longitud se calcula con las anteriores.";
    RUN_LENGTH(1): "Length of the run: {0}", "Longitud del tramo: {0}";
    MEX_RESULT(2): "The squares up to the middle show every value, since the others mirror them. So a run of {0} is worth {1}.",
        "Basta con mirar las casillas hasta la mitad, porque las demás son simétricas. Por tanto, un tramo de {0} vale {1}.";
    THEOREM: "Roland Sprague and Patrick Grundy each found this in the 1930s. It holds for any game that must end, in which both players have the same moves and the last move wins: *every position is a Nim heap in disguise*. That is the Sprague–Grundy theorem.",
        "Roland Sprague y Patrick Grundy lo descubrieron, cada uno por su cuenta, en los años treinta. Vale para cualquier juego finito en el que los dos tengan las mismas jugadas y gane quien hace la última: *toda posición es un montón de nim disfrazado*. Es el teorema de Sprague-Grundy.";
    MEX_QUESTION(2): "The moves in a run of {0} leave the nim-sums {1}. What is the run worth?", "Las jugadas de un tramo de {0} dejan las sumas nim {1}. ¿Cuánto vale el tramo?";
    MEX_HELP: "Count up from 0 until a number is missing.", "Cuenta desde 0 hasta que falte un número.";

    STRATEGY_TITLE: "Any board: always leave 0", "En cualquier tablero: deja siempre 0";
    METHOD: "As in Nim, from a sum of 0 every move leads to some other sum, and from any other sum some move leads to 0. The game ends at 0. So *always leave a nim-sum of 0*, and the last move is yours. To find the move, pick a run, add up the others, and cut it into pieces worth that much.",
        "Como en el nim, desde 0 cualquier jugada lleva a otra suma, y desde cualquier otra suma hay una jugada que lleva a 0. La partida acaba en 0. Así que *deja siempre la suma nim a 0* y la última jugada será tuya. Para dar con ella, elige un tramo, suma los demás y pártelo en trozos que valgan eso mismo.";
    FIND_WINNING: "Find a winning move. The values above are all you need.", "Encuentra una jugada ganadora. Te basta con los valores de arriba.";
    ANOTHER: "Another position", "Otra posición";
    SOLVED(1): "Solved: {0}", "Resueltas: {0}";
    FINAL_DUEL: "Now for the plan: 14 squares, against a perfect Dr. No. Each square shows the nim-sum that it leaves. Always leave 0, and take three in a row when they come.",
        "Y ahora, a por el plan: 14 casillas contra un Dr. No infalible. Cada casilla muestra la suma nim que deja. Deja siempre 0 y haz tres seguidas en cuanto puedas.";
    SECRET: "Dr. No folds the napkin. “Very well, Mr Bond. At midnight a machine in my volcano will make yes mean no, all over the world. The secret is that one polite question can stop it. Which question, and why I bother, will cost you thirteen more napkins.”",
        "El Dr. No dobla la servilleta. «Está bien, señor Bond. A medianoche, una máquina que tengo en el volcán hará que sí quiera decir no en todo el planeta. El secreto es que basta una pregunta educada para pararla. Saber cuál, y por qué me tomo la molestia, le costará otras trece servilletas».";
    TO_THE_MISSIONS: "Get the rest out of him", "Sonsácale el resto";

    COUNT_TITLE: "Counting games", "Contar partidas";
    SHORTEST: "Under pro rules a cross takes at most five squares, so a game on $n$ squares lasts at least $⌈n/5⌉$ moves. (The brackets mean: round up.) Crosses five apart achieve it.",
        "Con las reglas pro, una cruz se lleva cinco casillas como mucho, así que una partida en $n$ casillas dura al menos $⌈n/5⌉$ jugadas. (Esos corchetes indican que se redondea hacia arriba). Basta con poner las cruces de cinco en cinco.";
    LONGEST: "No three consecutive squares can hold two crosses, so a game lasts at most $⌈n/3⌉$ moves. Squares 1, 4, 7… achieve it.",
        "En tres casillas seguidas no caben dos cruces, así que una partida dura como mucho $⌈n/3⌉$ jugadas. Es lo que pasa con las casillas 1, 4, 7…";
    FIRST_CROSS: "How many final boards are there? Call that number $t(n)$. The leftmost cross must be on square 1, 2 or 3, or square 1 would still be free. What lies beyond its reach is a fresh, shorter board.",
        "¿Cuántos tableros finales hay? Llamemos $t(n)$ a ese número. La primera cruz por la izquierda tiene que estar en la casilla 1, 2 o 3; si no, la 1 seguiría libre. Lo que queda fuera de su alcance es otro tablero, más corto.";
    FIRST_CROSS_CASE(3): "First cross on {0}, and a run of {1} to finish: $t({1})={2}$", "Primera cruz en la {0}, y queda un tramo de {1}: $t({1})={2}$";
    THREE_CASES: "The three cases add up:", "Se suman los tres casos:";
    COUNT_QUESTION(2): "From $t(1)$ on, the counts are {0}. What is $t({1})$?", "Desde $t(1)$, la sucesión es {0}. ¿Cuánto vale $t({1})$?";
    COUNT_HELP: "Add the counts three, four and five places back.", "Suma los términos que están tres, cuatro y cinco puestos más atrás.";

    OCTAL_TITLE: "Why 0.007, and what nobody knows", "Por qué 0.007, y lo que nadie sabe";
    HEAPS: "Add one square at each end of the board, and let each cross cover its own square and both neighbours. Two crosses are safely apart exactly when those blocks of three do not overlap. So a *board* of $n$ squares is a *heap* of $n+2$ tokens in a row, and a move takes three adjacent tokens. Play here and see the heaps.",
        "Añade una casilla en cada extremo del tablero e imagina que cada cruz tapa la suya y las dos vecinas. Dos cruces guardan la distancia justo cuando esos bloques de tres no se pisan. Así, un *tablero* de $n$ casillas es un *montón* de $n+2$ fichas en fila, y cada jugada retira tres fichas contiguas. Juega aquí y fíjate en los montones.";
    TOKENS(1): "Heaps of tokens: {0}", "Montones de fichas: {0}";
    OCTAL: "Such games are named by a code with one octal digit for taking one token, one for taking two, and so on. Taking one or two is not allowed: 0, 0. Taking three may leave no heap (add 1), one heap (add 2) or two heaps (add 4): 7. The game is *0.007*, which is how Bond got involved.",
        "Estos juegos se nombran con un código: una cifra octal para retirar una ficha, otra para retirar dos, etcétera. Retirar una o dos no vale: 0, 0. Al retirar tres puede no quedar ningún montón (suma 1), quedar uno (suma 2) o quedar dos (suma 4): 7. El juego es el *0.007*, y de ahí viene lo de Bond.";
    OPEN: "In many octal games the nim values end up repeating, and then every board is solved for good. For this one, millions of values have shown no period, and nobody has proved that there is none.",
        "En muchos juegos octales los valores nim acaban repitiéndose, y con eso quedan resueltos todos los tableros. En este se han calculado millones sin que aparezca un periodo, y nadie ha demostrado que no lo haya.";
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
