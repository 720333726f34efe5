//! The lesson. Paragraphs are in the notation of `markup`.

texts! {
    INTRO: "Six short steps, from the rules to an open problem. The boards are live: try them.",
        "Seis pasos cortos, de las reglas a un problema abierto. Los tableros están vivos: pruébalos.";
    EXERCISE: "Your turn", "Tu turno";
    AGAIN: "Start again", "Volver a empezar";
    CHECK: "Check", "Comprobar";
    RIGHT: "Right!", "¡Correcto!";
    NOT_YET(1): "Not yet. {0}", "Todavía no. {0}";

    RULES_TITLE: "The story and the rules", "La historia y las reglas";
    STORY: "Dr. No has Bond at his table, and is in a sporting mood. He draws a row of squares on a napkin. “Beat me, Mr Bond, and I shall tell you the secret of my plan.”",
        "El Dr. No tiene a Bond sentado a su mesa, y está de buen humor. Dibuja una fila de casillas en una servilleta. «Gáneme, señor Bond, y le contaré el secreto de mi plan».";
    RULES: "They take turns to draw a cross in any empty square. The crosses belong to nobody: *whoever completes three in a row wins*, no matter who drew the other two. You are Bond.",
        "Por turnos, dibujan una cruz en cualquier casilla vacía. Las cruces no son de nadie: *gana quien complete tres seguidas*, da igual quién dibujara las otras dos. Tú eres Bond.";
    FIND_TRIPLE: "Dr. No has been careless. Win with one move.", "El Dr. No se ha descuidado. Gana en una jugada.";
    NO_TRIPLE(1): "Square {0} does not make three in a row.", "La casilla {0} no junta tres seguidas.";

    SPOIL_TITLE: "A cross spoils two squares on each side", "Una cruz estropea dos casillas a cada lado";
    SPOIL: "Draw a cross next to another, or with one gap between them, and your opponent fills in the third. So the two squares on each side of a cross are poison. Try one, and see what Dr. No does.",
        "Si dibujas una cruz junto a otra, o dejando un solo hueco, tu rival pone la tercera. Así que las dos casillas a cada lado de una cruz están envenenadas. Prueba una y mira qué hace el Dr. No.";
    PRO_VIEW: "Good players never touch those squares, so we may as well take them away. That is the *pro view*: each move removes up to five squares, and whoever takes the last *free* square wins, because the other must then play a poisoned one. Switch it on above: it is the same game.",
        "Quien juega bien nunca toca esas casillas, así que podemos quitarlas. Es la *versión pro*: cada jugada elimina hasta cinco casillas y gana quien se lleva la última *libre*, porque al otro solo le quedan las envenenadas. Actívala arriba: es el mismo juego.";
    FIND_SAFE: "Only one square here is safe. Play it.", "Aquí solo hay una casilla segura. Márcala.";
    NOT_SAFE(2): "After square {0}, Dr. No makes three in a row on {1}.", "Tras la casilla {0}, el Dr. No junta tres seguidas en la {1}.";

    MIRROR_TITLE: "Odd boards: the centre and the mirror", "Tableros impares: el centro y el espejo";
    MIRROR: "On an odd board the first player has a simple plan: *take the centre, then mirror every move*. The two halves stay alike, so whenever the opponent finds a free square, its mirror image is free too. The opponent runs out first. Here Dr. No starts. Try to beat him.",
        "En un tablero impar, el primer jugador tiene un plan sencillo: *ocupar el centro y reflejar después cada jugada*. Las dos mitades se mantienen iguales: si el rival encuentra una casilla libre, su reflejo también lo está. Al rival se le acaban antes. Aquí empieza el Dr. No. Intenta ganarle.";
    MIRROR_EXCEPTION: "It cannot be done. The plan has one exception: if three in a row are on offer, take them instead of mirroring.",
        "No se puede. El plan tiene una sola excepción: si puedes juntar tres seguidas, hazlo en vez de reflejar.";
    USE_MIRROR: "Now you start, and Dr. No plays perfectly. Beat him with the mirror.", "Ahora empiezas tú, y el Dr. No juega a la perfección. Gánale con el espejo.";

    NIM_TITLE: "Even boards: runs, mex and the nim-sum", "Tableros pares: tramos, mex y suma nim";
    RUNS: "An even board has no centre, and no simple rule is known. But it can be calculated. The free squares fall into stretches called *runs*, and a move in one run never touches another. Each run has a number, its *nim value*, that depends only on its length.",
        "Un tablero par no tiene centro, y no se conoce ninguna regla sencilla. Pero se puede calcular. Las casillas libres forman *tramos*, y jugar en uno nunca afecta a otro. Cada tramo tiene un número, su *valor nim*, que solo depende de su longitud.";
    SUM: "Values add up in a special way, the *nim-sum* ⊕. Write each as a sum of 1, 2, 4, 8… (that is, in binary), and cross out equal pairs. As 3 is 2 + 1, $3⊕1=2$; and any value cancels itself: $2⊕2=0$. Draw and erase crosses here, and watch the sum.",
        "Los valores se suman de un modo especial, la *suma nim* ⊕. Escribe cada uno como suma de 1, 2, 4, 8… (es decir, en binario) y tacha las parejas iguales. Como 3 es 2 + 1, $3⊕1=2$; y todo valor se anula consigo mismo: $2⊕2=0$. Pon y quita cruces aquí y observa la suma.";
    MEX: "Where do the values come from? No squares at all are worth 0. For a longer run, list the nim-sums that its moves leave. Its value is the smallest number missing from the list, the *mex* (minimum excluded).",
        "¿De dónde salen los valores? Sin casillas, el valor es 0. Para un tramo más largo, apunta las sumas nim que dejan sus jugadas. Su valor es el menor número que falte en la lista, el *mex* (mínimo excluido).";
    RUN_LENGTH(1): "Length of the run: {0}", "Longitud del tramo: {0}";
    BOARD_LENGTH(1): "Squares: {0}", "Casillas: {0}";
    MEX_MOVE(4): "Square {0} leaves {1} and {2} squares: {3}", "La casilla {0} deja {1} y {2} casillas: {3}";
    MEX_RESULT(2): "The other squares mirror these. So a run of {0} is worth {1}.", "Las demás casillas son reflejos de estas. Así que un tramo de {0} vale {1}.";
    LENGTH: "Length", "Longitud";
    METHOD: "Here is the secret. The mex makes sure that from a nim-sum of 0 every move leads to some other sum, and from any other sum some move leads to 0. The game ends at 0. So *always leave a nim-sum of 0*, and the last move is yours. To find the move, pick a run, add up the others, and cut it into pieces worth that much.",
        "Este es el secreto. El mex garantiza que desde una suma nim de 0 toda jugada lleva a otra suma, y que desde cualquier otra suma alguna jugada lleva a 0. La partida termina en 0. Así que *deja siempre una suma nim de 0* y la última jugada será tuya. Para encontrarla, elige un tramo, suma los demás y pártelo en trozos que valgan eso mismo.";
    FIND_WINNING: "Find a winning move. The values above are all you need.", "Encuentra una jugada ganadora. Te basta con los valores de arriba.";
    NOT_ZERO(2): "Square {0} leaves {1}, which is not 0.", "La casilla {0} deja {1}, que no es 0.";
    ANOTHER: "Another position", "Otra posición";
    SOLVED(1): "Solved: {0}", "Resueltas: {0}";
    FINAL_DUEL: "Now for the plan: 14 squares, against a perfect Dr. No. Each square shows the nim-sum that it leaves. Always leave 0, and take three in a row when they come.",
        "Y ahora, a por el plan: 14 casillas contra un Dr. No perfecto. Cada casilla muestra la suma nim que deja. Deja siempre 0, y junta tres seguidas en cuanto puedas.";

    COUNT_TITLE: "Counting games", "Contar partidas";
    SHORTEST: "Under pro rules a cross takes at most five squares, so a game on $n$ squares lasts at least $⌈n/5⌉$ moves. (The brackets mean: round up.) Crosses five apart achieve it.",
        "Con las reglas pro, una cruz se lleva cinco casillas como mucho, así que una partida de $n$ casillas dura al menos $⌈n/5⌉$ jugadas. (Esos corchetes significan redondear hacia arriba). Se consigue poniendo las cruces de cinco en cinco.";
    LONGEST: "No three consecutive squares can hold two crosses, so a game lasts at most $⌈n/3⌉$ moves. Squares 1, 4, 7… achieve it.",
        "En tres casillas consecutivas nunca hay dos cruces, así que una partida dura como mucho $⌈n/3⌉$ jugadas. Se consigue con las casillas 1, 4, 7…";
    FIRST_CROSS: "How many final boards are there? Call that number $t(n)$. The leftmost cross must be on square 1, 2 or 3, or square 1 would still be free. What lies beyond its reach is a fresh, shorter board.",
        "¿Cuántos tableros finales hay? Llamemos $t(n)$ a ese número. La cruz más a la izquierda tiene que estar en la casilla 1, 2 o 3; si no, la 1 seguiría libre. Lo que queda fuera de su alcance es un tablero nuevo, más corto.";
    FIRST_CROSS_CASE(3): "First cross on {0}, and a run of {1} to finish: $t({1})={2}$", "Primera cruz en la {0}, y queda un tramo de {1}: $t({1})={2}$";
    THREE_CASES: "The three cases add up:", "Los tres casos se suman:";
    COUNT_QUESTION(2): "From $t(1)$ on, the counts are {0}. What is $t({1})$?", "A partir de $t(1)$, la cuenta da {0}. ¿Cuánto vale $t({1})$?";
    COUNT_HELP: "Add the counts three, four and five places back.", "Suma los términos que están tres, cuatro y cinco lugares antes.";
    ANSWER: "Your answer", "Tu respuesta";

    OCTAL_TITLE: "Why 0.007, and what nobody knows", "Por qué 0.007, y lo que nadie sabe";
    HEAPS: "Add one square at each end of the board, and let each cross cover its own square and both neighbours. Two crosses are safely apart exactly when those blocks of three do not overlap. So a *board* of $n$ squares is a *heap* of $n+2$ tokens in a row, and a move takes three adjacent tokens. Play here and see the heaps.",
        "Añade una casilla en cada extremo del tablero, y haz que cada cruz tape la suya y sus dos vecinas. Dos cruces están a distancia segura justo cuando esos bloques de tres no se solapan. Así, un *tablero* de $n$ casillas es un *montón* de $n+2$ fichas en fila, y cada jugada retira tres fichas contiguas. Juega aquí y mira los montones.";
    TOKENS(1): "Heaps of tokens: {0}", "Montones de fichas: {0}";
    OCTAL: "Such games are named by a code with one octal digit for taking one token, one for taking two, and so on. Taking one or two is not allowed: 0, 0. Taking three may leave no heap (add 1), one heap (add 2) or two heaps (add 4): 7. The game is *0.007*, which is how Bond got involved.",
        "Estos juegos se nombran con un código: una cifra octal para retirar una ficha, otra para retirar dos, y así sucesivamente. Retirar una o dos no está permitido: 0, 0. Retirar tres puede no dejar ningún montón (suma 1), dejar uno (suma 2) o dejar dos (suma 4): 7. El juego es el *0.007*, y de ahí viene lo de Bond.";
    OPEN: "In many octal games the nim values end up repeating, and then every board is solved for good. For this one, millions of values have shown no period, and nobody has proved that there is none.",
        "En muchos juegos octales los valores nim acaban repitiéndose, y entonces todos los tableros quedan resueltos para siempre. En este, millones de valores no han mostrado ningún periodo, y nadie ha demostrado que no lo haya.";
    EXPLORE: "Look for a period yourself", "Busca tú un periodo";
    HEAP_QUESTION(1): "A table of 0.007 says that heap {0} has the value 0. How many squares has that board?",
        "Una tabla del 0.007 dice que el montón {0} vale 0. ¿Cuántas casillas tiene ese tablero?";
    HEAP_HELP: "The heap has one extra token at each end.", "El montón tiene una ficha de más en cada extremo.";
    READ_ON: "Where to read on", "Para seguir leyendo";
    WINNING_WAYS: "Berlekamp, Conway and Guy, *Winning Ways for Your Mathematical Plays*: the classic on games like this.",
        "Berlekamp, Conway y Guy, *Winning Ways for Your Mathematical Plays*: el clásico sobre juegos como este.";
    SIEGEL: "Aaron Siegel, *Combinatorial Game Theory*: the theory, with proofs.", "Aaron Siegel, *Combinatorial Game Theory*: la teoría, con demostraciones.";
    FLAMMENKAMP: "Achim Flammenkamp’s tables of octal games, by heap", "Las tablas de juegos octales de Achim Flammenkamp, por montones";
    OEIS_NIM: "OEIS A071426: the nim values, by board", "OEIS A071426: los valores nim, por tableros";
    OEIS_COUNT: "OEIS A017818: its term n + 5 is t(n)", "OEIS A017818: su término n + 5 es t(n)";
}
