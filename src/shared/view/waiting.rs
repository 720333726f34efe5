//! What stands in the place of code that has not come.

use std::sync::LazyLock;
use std::time::Duration;

use leptos::prelude::*;

use super::{Alert, Button, Only, Spoken};
use crate::platform::events;
use crate::platform::time::{Timer, now};
use crate::shared::text::common::{COMING, NOT_LOADED, RETRY, STALLED};
use crate::text::Text;

/// Every part that has failed hears it, and so does every download that has stalled.
const RETRY_ALL: &str = "treblecross:retry";
const PATIENCE: Duration = Duration::from_secs(10);
/// Parts that fail within this many milliseconds were asked for together.
const TOGETHER: f64 = 200.0;

/// The offers to try again, each with its time. Only the first is shown.
type Offers = Vec<(StoredValue<()>, f64)>;
static OFFERS: LazyLock<ArcRwSignal<Offers>> = LazyLock::new(ArcRwSignal::default);

/// Stands where code is on its way.
#[component]
pub fn Coming() -> impl IntoView {
    let is_stalled = RwSignal::new(false);
    Effect::new(move || {
        if !is_stalled.get() {
            Timer::after(PATIENCE, move || is_stalled.set(true)).keep();
        }
    });
    events::listen(&window(), RETRY_ALL, move || is_stalled.set(false));
    view! {
        <Only when=is_stalled fallback=|| view! { <Spoken text=COMING hook="coming" class="coming" /> }>
            <Offer message=STALLED />
        </Only>
    }
}

/// Stands where code did not arrive.
#[component]
pub fn Missing(#[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    events::listen(&window(), RETRY_ALL, move || on_retry.run(()));
    view! { <Offer message=NOT_LOADED /> }
}

/// One for all the parts that are missing, at the first of those that were asked for last.
#[component]
fn Offer(message: Text) -> impl IntoView {
    let this = StoredValue::new(());
    OFFERS.update(|offers| {
        let place = offers.iter().take_while(|(_, since)| now() - since < TOGETHER).count();
        offers.insert(place, (this, now()));
    });
    on_cleanup(move || OFFERS.write().retain(|(other, _)| *other != this));
    view! {
        <Only when=move || OFFERS.read().first().is_some_and(|(first, _)| *first == this)>
            <div class="missing">
                <Alert message />
                <Button label=RETRY hook="retry-load" on_click=|| events::announce(RETRY_ALL) />
            </div>
        </Only>
    }
}
