//! The card of nim values.

texts! {
    HOW_IT_WORKS: "How does that work?", "¿Cómo funciona?";
    MOVER_WINS(1): "{0} is to move, and wins with best play by leaving 0.", "Juega {0}, y gana si deja siempre un 0.";
    MOVER_LOSES(2): "{0} is to move at 0, so {1} wins with best play.", "Juega {0} con suma 0, así que {1} gana si no falla.";
    MOVER_WINS_NOW(2): "{0} is to move, and wins at once: three in a row on {1}.", "Juega {0}, y gana ya: tres seguidas en la {1}.";
    MOVER_HAS_TRIPLE(1): "{0} is to move, and can make three in a row.", "Juega {0}, y puede juntar tres seguidas.";
    HAS_WON(1): "The game is over: {0} has won.", "La partida ha terminado: ha ganado {0}.";
    ABOUT_RUNS: "Find a move that leaves a sum of 0.", "Busca una jugada que deje la suma en 0.";
    ABOUT_SQUARES: "Point at a square, or hold a finger on it, to see how it cuts its run.",
        "Señala una casilla, o mantén el dedo en ella, para ver cómo parte su tramo.";
}
