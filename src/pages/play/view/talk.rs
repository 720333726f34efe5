//! Dr. No across the board, and what he says there.

use engine::game::Level;
use leptos::prelude::*;

use super::PlayState;
use crate::pages::play::model::Play;
use crate::shared::model::games::Unscored;
use crate::shared::model::games::link::Overlay;
use crate::shared::model::setup::Opponent;
use crate::shared::model::talk::{Cue, Mood};
use crate::shared::view::dr_no::DrNo;
use crate::shared::view::{Only, Spoken};
use crate::text::Text;

// No line tells who is winning, or says that he has played well.
texts! {
    START_1: "Do sit down, Mr Bond. This will not take long.", "Siéntese, señor Bond. No tardaremos mucho.";
    START_2: "I invented this game. Others merely got there first.", "Este juego lo inventé yo. Otros solo se me adelantaron.";
    START_3: "I have cleared my afternoon. Four minutes of it.", "Le he reservado la tarde. Cuatro minutos, en concreto.";
    START_4: "You again. My sharks were asking after you.", "Otra vez usted. Mis tiburones le mandan recuerdos.";
    START_5: "A lovely board. I chose the squares myself.", "Bonito tablero. Las casillas las elegí yo.";
    START_6: "You may take notes. Most people do.", "Puede tomar apuntes. Casi todos lo hacen.";

    ANSWER_1: "There. You may admire it for a moment.", "Ahí la tiene. Puede admirarla un momento.";
    ANSWER_2: "Note the penmanship.", "Fíjese en la caligrafía.";
    ANSWER_3: "I was taught by the best. I am self-taught.", "Aprendí del mejor. Soy autodidacta.";
    ANSWER_4: "That one will go in my memoirs.", "Esta irá a mis memorias.";
    ANSWER_5: "I foresaw that. I foresee most things, afterwards.", "Lo tenía previsto. Yo lo preveo casi todo, después.";
    ANSWER_6: "My henchmen usually applaud at this point.", "Aquí es donde mis esbirros suelen aplaudir.";

    LATER_1: "Take your time. The volcano is paid for.", "Tómese su tiempo. El volcán ya está pagado.";
    LATER_2: "Read nothing in my face. It is only handsome.", "No busque pistas en mi cara. Solo hay belleza.";
    LATER_3: "It is getting cosy, Mr Bond.", "Esto se va poniendo acogedor, señor Bond.";
    LATER_4: "Is it warm in here, or is it the lava?", "¿Hace calor aquí, o es la lava?";
    LATER_5: "I am also playing six other spies. In my head.", "Juego a la vez con otros seis espías. De cabeza.";
    LATER_6: "I hum when I am brilliant. Do say if it bothers you.", "Tarareo cuando estoy brillante. Avise si le molesta.";

    SPOILS_1: "I meant to put it there.", "Quería ponerla justo ahí.";
    SPOILS_2: "Who ordered such a short board?", "¿Quién encargó un tablero tan corto?";
    SPOILS_3: "Look, Mr Bond! Behind you! A submarine!", "¡Mire, señor Bond! ¡Detrás de usted! ¡Un submarino!";
    SPOILS_4: "I do not suppose one may pass?", "Supongo que no se puede pasar, ¿verdad?";
    SPOILS_5: "This is not sweat. It is condensation.", "Esto no es sudor. Es condensación.";
    SPOILS_6: "Shall we call it a draw? I feel generous.", "¿Lo dejamos en tablas? Hoy me siento generoso.";

    TRIPLE_1: "For me? You should not have.", "¿Para mí? No tenía que haberse molestado.";
    TRIPLE_2: "One, two, three. I do love mathematics.", "Una, dos y tres. Adoro las matemáticas.";
    TRIPLE_3: "You laid the table. I merely dined.", "Usted puso la mesa. Yo solo he cenado.";
    TRIPLE_4: "Three in a row. I shall have them framed.", "Tres seguidas. Las voy a enmarcar.";
    TRIPLE_5: "We make a fine team, you and I. Chiefly I.", "Hacemos buen equipo, usted y yo. Sobre todo yo.";
    TRIPLE_6: "It would have been rude to refuse.", "Habría sido de mala educación rechazarla.";

    LAST_1: "The last square. Were you saving it?", "La última casilla. ¿La estaba guardando?";
    LAST_2: "I do like to have the last word.", "Me gusta tener la última palabra.";
    LAST_3: "We are full, Mr Bond. Did you book?", "Estamos completos, señor Bond. ¿Tenía reserva?";
    LAST_4: "Your move. Ah, no. How thoughtless of me.", "Le toca. Ah, no. Qué despiste el mío.";
    LAST_5: "I always finish what is on the board.", "Yo nunca me dejo nada en el tablero.";
    LAST_6: "Today the board. Tomorrow, a larger board.", "Hoy, el tablero. Mañana, un tablero más grande.";

    BEATEN_1: "I blinked. It will not happen again.", "He parpadeado. No volverá a ocurrir.";
    BEATEN_2: "I was only warming up, Mr Bond.", "Solo estaba calentando, señor Bond.";
    BEATEN_3: "I came second. You were next to last.", "Yo he quedado segundo. Usted, penúltimo.";
    BEATEN_4: "Winning. How vulgar.", "Ganar. Qué vulgaridad.";
    BEATEN_5: "The sun was in my eyes. Yes, indoors.", "Me daba el sol en los ojos. Sí, aquí dentro.";
    BEATEN_6: "My biographer will call this a draw.", "Mi biógrafo dirá que fueron tablas.";

    RIGGED: "Some of those moves were not mine. My lips are sealed.", "Alguna de esas jugadas no era mía. No pienso hablar.";
    DRAW: "A draw. I have had roomier cells.", "Tablas. He tenido celdas más amplias.";
}

/// The line for `cue` in the game of that number: six games in a row have six different ones.
fn line(cue: Cue, number: u32) -> Text {
    let lines: &[Text] = match cue {
        Cue::Start => &[START_1, START_2, START_3, START_4, START_5, START_6],
        Cue::Answer => &[ANSWER_1, ANSWER_2, ANSWER_3, ANSWER_4, ANSWER_5, ANSWER_6],
        Cue::LaterAnswer => &[LATER_1, LATER_2, LATER_3, LATER_4, LATER_5, LATER_6],
        Cue::Spoils => &[SPOILS_1, SPOILS_2, SPOILS_3, SPOILS_4, SPOILS_5, SPOILS_6],
        Cue::TakesTriple => &[TRIPLE_1, TRIPLE_2, TRIPLE_3, TRIPLE_4, TRIPLE_5, TRIPLE_6],
        Cue::TakesLast => &[LAST_1, LAST_2, LAST_3, LAST_4, LAST_5, LAST_6],
        Cue::Beaten => &[BEATEN_1, BEATEN_2, BEATEN_3, BEATEN_4, BEATEN_5, BEATEN_6],
        Cue::Draw => &[DRAW],
    };
    lines[number as usize % lines.len()]
}

fn remark(play: &Play) -> Text {
    match Cue::of(play.duel()) {
        Cue::Beaten if play.details().unscored.is_some_and(Unscored::is_rigged) => RIGGED,
        cue => line(cue, play.details().number),
    }
}

/// It follows the status, so a screen reader hears his move first. Of his talk it hears only what
/// he says when he spoils a square or the game ends.
#[component]
pub fn Adversary(state: PlayState) -> impl IntoView {
    let PlayState { play, duel, overlay, .. } = state;
    let level = move || match duel.read().setup().opponent {
        Opponent::Computer(level) => level,
        _ => Level::Perfect,
    };
    let aloud = move || {
        let play = play.read();
        match Cue::of(play.duel()) {
            Cue::Start | Cue::Answer | Cue::LaterAnswer => String::new(),
            _ => format!("Dr. No: {}", remark(&play).get()),
        }
    };
    view! {
        <Only when=move || duel.read().setup().opponent.is_computer()>
            <DrNo
                mood=move || Mood::of(&duel.read(), overlay.get() != Overlay::Off)
                level
                line=move || remark(&play.read()).get()
            />
            <Spoken class="unseen" hook="dr-no-aloud" text=aloud />
        </Only>
    }
}
