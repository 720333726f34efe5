//! What Dr. No gives up when he is beaten: more at a harder level. Help earns only a dare.

use engine::game::Level;
use leptos::prelude::*;

use crate::pages::play::model::Play;
use crate::pages::play::view::PlayState;
use crate::shared::model::games::{Overlay, Unscored};
use crate::shared::model::setup::Opponent;
use crate::shared::view::{Button, Only};
use crate::text::{InWords, Text};

texts! {
    RESTRICTED: "Restricted", "Reservado";
    SECRET: "Secret", "Secreto";
    TOP_SECRET: "Top secret", "Alto secreto";

    HELPED: "Well played! A win with help.", "¡Bien jugado! Victoria con ayuda.";
    DARE_RUNS: "“No secrets for that, Mr Bond. Beat me with only the runs’ values. I dare you.”",
        "«Así no suelto ningún secreto, señor Bond. Gáneme solo con los valores de los tramos. Le reto».";
    DARE_BARE: "“Now beat me with no help at all. I dare you.”", "«Ahora gáneme sin ninguna ayuda. Le reto».";
    WITH_RUNS: "Again, with only the runs’ values", "Otra vez, solo con los valores de los tramos";
    WITH_NOTHING: "Again, with no help", "Otra vez, sin ayuda";

    EASY_1: "“My plan involves a volcano. That is all you get on my day off.”", "«En mi plan hay un volcán. En mi día libre no suelto más».";
    EASY_2: "“It all began with a parcel that never came. I shall say no more.”", "«Todo empezó con un paquete que no llegó. Y no digo más».";
    EASY_3: "“There are sharks. They are no part of the plan, but I like it known.”", "«Hay tiburones. No son parte del plan, pero me gusta que se sepa».";
    MEDIUM_1: "“Under my volcano is a machine, and it is about my name. Also: on an odd board, take the centre and copy me.”",
        "«Bajo mi volcán hay una máquina, y va por mi apellido. Otra cosa: en un tablero impar, ocupe el centro y cópieme».";
    MEDIUM_2: "“I mean to change one small word, all over the world. And I only begin to think when eight safe squares are left.”",
        "«Pienso cambiar una palabrita en todo el mundo. Y solo me pongo a calcular cuando quedan ocho casillas seguras».";
    MEDIUM_3: "“We have tried my machine on a village, with no weddings since. And I cannot bear two safe stretches of one length.”",
        "«Probamos mi máquina en un pueblo, y no ha habido más bodas. Y no soporto que me dejen dos tramos seguros iguales».";
    PERFECT_1: "“It is called the Contradictor: one pulse, and yes will mean no. My method? Each stretch of safe squares has a nim value, and I leave you a sum of 0.”",
        "«Se llama el Contradictor: un pulso, y sí querrá decir no. ¿Mi método? Cada tramo de casillas seguras tiene un valor nim, y yo le dejo una suma de 0».";
    PERFECT_2: "“When my Contradictor fires, the world will hear my name as yes. And never start on 6, 12, 22 or 30 squares: whoever starts there is lost.”",
        "«Cuando dispare mi Contradictor, el mundo oirá un sí en mi apellido. Y no empiece nunca con 6, 12, 22 o 30 casillas: ahí pierde quien sale».";
    PERFECT_3: "“The Contradictor is in the crater, and the key is under the mat. And I always win an odd board if I start: I take the centre, and copy you.”",
        "«El Contradictor está en el cráter, y la llave, bajo el felpudo. Y si salgo yo en un tablero impar, gano siempre: ocupo el centro y le copio».";
}

#[component]
pub fn Reward(state: PlayState) -> impl IntoView {
    let secret = move || secret(&state.play.read());
    let dare = Memo::new(move |_| state.play.read().less_help());
    let is_bare = move || dare.get() == Some(Overlay::Off);
    view! {
        <p data-testid="secret" hidden=move || secret().is_none()>
            <b>{move || secret().map(|(stamp, _)| stamp).words()}</b>
            " "
            <span>{move || secret().map(|(_, words)| words).words()}</span>
        </p>
        <Only when=move || dare.get().is_some()>
            <div class="dare">
                <Only when=move || state.play.read().is_helped()>
                    <p role="status" data-testid="helped-win">
                        <strong>{HELPED}</strong> " " {move || if is_bare() { DARE_BARE } else { DARE_RUNS }.get()}
                    </p>
                </Only>
                <Button
                    label=move || if is_bare() { WITH_NOTHING } else { WITH_RUNS }.get()
                    hook="less-help"
                    class="primary"
                    on_click=state.action(Play::take_dare)
                />
            </div>
        </Only>
    }
}

/// Its stamp and his words, if he has been beaten fairly.
fn secret(play: &Play) -> Option<(Text, Text)> {
    let (stamp, secrets) = match play.duel().setup().opponent {
        Opponent::Computer(Level::Easy) => (RESTRICTED, [EASY_1, EASY_2, EASY_3]),
        Opponent::Computer(Level::Medium) => (SECRET, [MEDIUM_1, MEDIUM_2, MEDIUM_3]),
        _ => (TOP_SECRET, [PERFECT_1, PERFECT_2, PERFECT_3]),
    };
    let is_fair = !play.is_helped() && !play.details().unscored.is_some_and(Unscored::is_rigged);
    // His method, the first of the top secrets, is no news to someone who has the values in sight.
    let secrets = &secrets[usize::from(play.overlay() != Overlay::Off)..];
    let words = secrets[play.details().number as usize % secrets.len()];
    (play.duel().is_won() && is_fair).then_some((stamp, words))
}
