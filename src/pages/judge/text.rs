//! The Judge page.

use engine::game::judge::Format;

use crate::text::Text;

texts! {
    INTRO: "Four contest problems set this game. Paste an input, get the output that the judge expects, and find where your own program goes wrong.",
        "Cuatro problemas de concurso plantean este juego. Pega una entrada, obtén la salida que espera el juez y descubre dónde falla tu programa.";
    INPUT: "Input", "Entrada";
    FORMAT: "Format", "Formato";
    JUDGE_IT: "Judge", "Evaluar";

    ABOUT_UVA_10561: "A count, then a position a line. The answer is WINNING and the winning squares, or LOSING.",
        "El número de casos y una posición por línea. Se responde WINNING y las casillas ganadoras, o LOSING.";
    ABOUT_LIGHTOJ_1229: "A count, then a position a line. The answer is “Case k:” and the winning squares, or 0.",
        "El número de casos y una posición por línea. Se responde «Case k:» y las casillas ganadoras, o 0.";
    ABOUT_UVA_11840: "A size and a position, on two lines, for each case; then 0. The answer is S if the mover wins, else N.",
        "Por cada caso, dos líneas: el tamaño y la posición; al final, un 0. Se responde S si gana quien mueve, y N si no.";
    ABOUT_POJ_3537: "A size a line. The answer is 1 or 2: the player who wins the empty board.",
        "Un tamaño por línea. Se responde 1 o 2: el jugador que gana en el tablero vacío.";

    COMPARE: "Check your program", "Comprueba tu programa";
    YOUR_OUTPUT: "Paste what it prints for this input", "Pega lo que imprime con esta entrada";
    NOT_COMPARED: "Judge the input above, and this is compared with its output.", "Evalúa la entrada de arriba y esto se comparará con su salida.";
    SAME(1): "✓ The same as the judge’s, in {0} {0|case|cases}.", "✓ Coincide con la del juez en {0} {0|caso|casos}.";
    FIRST_WRONG(2): "The first difference is in case {0}, from line {1} of the input.",
        "La primera diferencia está en el caso {0}, en la línea {1} de la entrada.";
    ENDS_EARLY(2): "Your output ends before case {0}, from line {1} of the input.",
        "Tu salida se acaba antes del caso {0}, que está en la línea {1} de la entrada.";
    MISWRITTEN(1): "Your answer to case {0} is right, but its format is wrong. Print it as the judge does.",
        "Tu respuesta al caso {0} es correcta, pero no su formato. Imprímela igual que el juez.";
    SPACING(1): "Every answer is right, but from case {0} the spaces or the empty lines differ. A strict judge refuses that.",
        "Todas las respuestas son correctas, pero desde el caso {0} cambian los espacios o las líneas en blanco. Un juez estricto no lo admite.";
    EXTRA(1): "Every answer is right, but your output goes on with “{0}”.", "Todas las respuestas son correctas, pero tu salida sigue con «{0}».";
    JUDGE_SAYS: "The judge", "El juez";
    YOU_SAY: "Your program", "Tu programa";
    STAR_LEGEND: "★ marks a winning square.", "★ señala una casilla ganadora.";
    DIAMOND_LEGEND: "◆ marks a winning square.", "◆ señala una casilla ganadora.";
    POINTER_LEGEND: "The marks above it point at the squares that are in only one of the two answers.",
        "Las marcas de encima señalan las casillas que solo están en una de las dos respuestas.";
    DIFFERENCE_LEGEND: "The squares that stand out are in only one of the two answers.", "Las casillas resaltadas solo están en una de las dos respuestas.";

    TEST_FILE: "Make a test file", "Crea un archivo de prueba";
    ABOUT_TEST_FILE: "Edge cases, threats, lost positions and others at random, in the format chosen above. The same seed gives the same file.",
        "Casos límite, amenazas, posiciones perdidas y otras al azar, en el formato elegido arriba. Con la misma semilla sale el mismo archivo.";
    SEED: "Seed", "Semilla";
    CASES: "Cases", "Casos";
    MAKE_FOR(1): "Make one for {0}", "Crear uno para {0}";
    ONE_AN_INPUT(2): "A file of {1} cases is not a valid input for {0}, which takes one number an input. Run your program once for each line, or make a file of 1 case.",
        "Un archivo de {1} casos no es una entrada válida para {0}, que admite un solo número. Ejecuta tu programa una vez por línea, o crea un archivo de 1 caso.";
    TOO_MANY_CASES(3): "A file of {1} cases is not a valid input for {0}, which has at most {2}. A right program may fail on it.",
        "Un archivo de {1} casos no es una entrada válida para {0}, que tiene como mucho {2}. Un programa correcto puede fallar con él.";
    COPY_INPUT: "Copy the input", "Copiar la entrada";
    DOWNLOAD_INPUT: "Download the input", "Descargar la entrada";

    FORMS: "Ways to write a position", "Cómo escribir una posición";
    ABOUT_FORMS: "These are all the same five squares. A number alone is the empty board of that size. Borders and square numbers round a board are ignored.",
        "Todas estas son las mismas cinco casillas. Un número solo es el tablero vacío de ese tamaño. No importa que el tablero lleve marco o las casillas numeradas.";
}

pub fn about(format: Format) -> Text {
    match format {
        Format::Uva10561 => ABOUT_UVA_10561,
        Format::LightOj1229 => ABOUT_LIGHTOJ_1229,
        Format::Uva11840 => ABOUT_UVA_11840,
        Format::Poj3537 => ABOUT_POJ_3537,
    }
}
