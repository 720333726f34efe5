//! The beat, the spectrum and the fold.

use crate::pages::nim::model::Sample;
use crate::pages::nim::model::fold::{self, Period};
use crate::shared::text::common::DECIMAL_MARK;
use crate::text::{decimal, grouped};

texts! {
    BEAT: "The beat", "El pulso";
    BEAT_FOUND(3): "The strongest beat comes every {0} {1}. It is {2} times as strong as the background.",
        "El pulso más fuerte llega cada {0} {1}. Tiene {2} veces la fuerza del fondo.";
    BEAT_FAINT(3): "No beat stands out here. The strongest comes every {0} {1}, at {2} times the background, which could be chance.",
        "Aquí no destaca ningún pulso. El más fuerte llega cada {0} {1}, con {2} veces la fuerza del fondo, y podría ser casualidad.";
    BEAT_NONE: "The values in view are too few, or too even, to have a beat.", "Los valores a la vista son demasiado pocos, o demasiado uniformes, para tener pulso.";
    BEAT_WAITS: "The beat is measured when the computation ends or is paused.", "El pulso se mide al terminar o pausar el cálculo.";
    BEAT_COMING: "Measuring the beat…", "Midiendo el pulso…";
    BEAT_FAILED(1): "The beat is not measured. {0}", "No se ha podido medir el pulso. {0}";
    BEAT_MEANS: "A beat means that the values tend to rise and fall in a steady rhythm, so that cut into lengths of one period and laid on top of each other they form a wave. It is only a tendency in the values in view, and proves nothing about whether they repeat exactly.",
        "Que haya un pulso quiere decir que los valores tienden a subir y bajar con un ritmo fijo: cortados en trozos de un periodo y superpuestos, forman una onda. Es solo una tendencia de los valores a la vista, y no demuestra nada sobre si se repiten exactamente.";
    BEAT_WITHIN(2): "The beat is not the period. Values that repeat every {0} are a mix of waves that each fit into {0} a whole number of times. The strongest of them here fits {1} times.",
        "El pulso no es el periodo. Unos valores que se repiten cada {0} son una mezcla de ondas, y cada una cabe en {0} un número entero de veces. Aquí la más fuerte cabe {1} veces.";
    BEAT_IS_PERIOD: "Here the beat is the period itself: the values rise and fall once in each repeat.",
        "Aquí el pulso es el propio periodo: los valores suben y bajan una vez en cada repetición.";
    BEAT_BESIDE(1): "The beat is not the period. The period, {0}, says when the values come round exactly. The beat is only the strongest rhythm of rise and fall among those in view, which may lie before the repeating part.",
        "El pulso no es el periodo. El periodo, {0}, dice cuándo vuelven exactamente los mismos valores. El pulso es solo el ritmo más fuerte con que suben y bajan los que están a la vista, que pueden ser anteriores a la parte que se repite.";
    OVER(1): "over {0}", "más de {0}";
    SPECTRUM_OF(1): "The spectrum of {0}: how strong each period is.", "El espectro de los {0}: la fuerza de cada periodo.";
    SPECTRUM_SAMPLED(1): "The spectrum of {0}, from eight stretches of them: how strong each period is.", "El espectro de los {0}, a partir de ocho tramos: la fuerza de cada periodo.";
    SPECTRUM_TITLE(2): "{0}: the spectrum of {1}", "{0}: el espectro de los {1}";
    STRENGTH_AXIS: "Strength", "Fuerza";
    PERIOD_AXIS(1): "Period, in {0}", "Periodo, en {0}";
    DRAG_PERIOD: "Drag to fold at another period", "Arrastra para plegar con otro periodo";
    FOLD_OF(2): "{0} folded at {1}: each value by its place in the period. The line is their mean.",
        "{0}, plegados cada {1}: cada valor según su lugar en el periodo. La línea es su media.";
    FOLD_TITLE(3): "{0}: {1}, folded at {2}", "{0}: {1}, plegados cada {2}";
    PHASE_AXIS: "Place in the period", "Lugar en el periodo";
    TWO_READINGS(3): "“{0}” has two readings. It is taken as {1}, but could also mean {2}.",
        "«{0}» tiene dos lecturas. Se toma como {1}, pero también podría ser {2}.";
    FOLD_AT_OTHER(1): "Fold at {0}", "Plegar cada {0}";
    FOLD_AT: "Period", "Periodo";
    FOLD: "Fold", "Plegar";
    FINE_TUNING: "Fine tuning", "Ajuste fino";
    RESET: "Reset", "Restablecer";
}

/// A beat's period, with the decimals that it takes to fold `sample` into a wave.
pub fn beat_text(period: f64, sample: &Sample) -> String {
    decimal(period, fold::decimals_needed(period, fold::folded(sample.boards.clone()).len()))
}

pub fn period_text(period: Period) -> String {
    period.to_string().replace('.', &DECIMAL_MARK.get())
}

/// A peak's height over the median. Where values repeat exactly, the median is only rounding.
pub fn peak_height(height: f32) -> String {
    match height {
        ..10.0 => decimal(height.into(), 1),
        ..1e4 => grouped(&(height.round() as u32)),
        _ => OVER.with([&grouped(&10_000)]),
    }
}
