//! Typing a period to fold at, and tuning it.

use leptos::prelude::*;

use super::Explorer;
use super::text::*;
use crate::pages::nim::model::Tuning;
use crate::pages::nim::model::fold::{self, FINE_STEPS, Fold, Period, TwoReadings};
use crate::shared::text::common::DECIMAL_MARK;
use crate::shared::text::problem::{NOT_A_PERIOD, excerpt};
use crate::shared::view::{Button, Field, Only, Spoken, TextForm};

#[component]
pub fn Tuner(explorer: Explorer, period: Memo<Option<Period>>) -> impl IntoView {
    let model = explorer.model;
    let tuning = Memo::new(move |_| model.read().study().tuning.clone());
    let fold_at = move |period| explorer.change(|study| study.tuning = Tuning::at(period));
    let submit = move || {
        let decimal = DECIMAL_MARK.get().chars().next().unwrap_or('.');
        explorer.change(|study| study.tuning.submit(decimal));
    };
    let tune = move |event| {
        // A period that is typed and not yet folded at is the one to tune.
        submit();
        let fine = event_target_value(&event).parse().unwrap_or(0);
        let fold = Fold { chosen: tuning.get().fold.chosen.or(period.get()), fine };
        explorer.change(|it| it.tuning = Tuning::fine(fold, fold::folded(it.in_view()).len()));
    };
    let text = move || match tuning.get().typed {
        Some(typed) => typed.text,
        None => period.get().map(period_text).unwrap_or_default(),
    };
    let message = move || {
        let refused = tuning.get().typed.filter(|typed| typed.problem.is_some());
        refused.map(|typed| NOT_A_PERIOD.with([&excerpt(&typed.text)])).unwrap_or_default()
    };
    let both = move || {
        let Some(TwoReadings { text, taken, other }) = tuning.get().two_readings else {
            return String::new();
        };
        TWO_READINGS.with([&excerpt(&text), &period_text(taken), &period_text(other)])
    };
    let other = move || tuning.get().two_readings.map(|readings| readings.other);
    view! {
        <div class="row tuning no-print">
            <TextForm
                label=FOLD_AT
                button=FOLD
                hooks=["fold-input", "fold"]
                text
                on_input=move |text| model.write().study_mut().tuning.type_in(text)
                on_submit=submit
                message
            />
            <Field label=FINE_TUNING>
                <input type="range" min=-FINE_STEPS max=FINE_STEPS data-testid="fold-fine" prop:value=move || tuning.get().fold.fine on:input=tune />
            </Field>
            <Button
                label=RESET
                hook="fold-reset"
                disabled=move || tuning.get().fold.chosen.is_none()
                on_click=move || fold_at(None)
            />
            <div class="readings">
                <Spoken class="note" hook="fold-readings" text=both />
                <Only when=move || other().is_some()>
                    <Button
                        label=move || FOLD_AT_OTHER.with([&other().map(period_text).unwrap_or_default()])
                        hook="fold-other"
                        class="link"
                        on_click=move || fold_at(other())
                    />
                </Only>
            </div>
        </div>
    }
}
