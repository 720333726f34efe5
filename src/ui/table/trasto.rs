//! The gadget that computes any column.

use leptos::prelude::*;

use super::Table;
use crate::count::ENDS_LIMIT;
use crate::ui::live::{Handler, flag, live, when};
use crate::ui::problem::read_number;
use crate::ui::text::common::{CANCEL, COMPUTE, PROGRESS, RETRY};
use crate::ui::text::grouped;
use crate::ui::text::table::{TRASTO, TRASTO_LABEL, WORKING_ON};
use crate::ui::widgets::{Alert, Button, Card, NumberField, spoken};

#[component]
pub fn Trasto(table: Table) -> impl IntoView {
    let idle = move || table.running.read().is_none();
    let doing = move || {
        table.running.get().map_or_else(String::new, |(n, _)| WORKING_ON.with([&grouped(&n)]))
    };
    let percent =
        move || table.running.get().map_or(0, |(_, share)| (100.0 * share) as u32).to_string();
    let retry = move || {
        view! { <Button label=RETRY hook="retry" press=move || table.go_on(None) /> }.into_any()
    };
    view! {
        <Card title=TRASTO class="trasto">
            <NumberField
                label=TRASTO_LABEL
                button=COMPUTE
                class="primary"
                hooks=["trasto-input", "trasto-compute"]
                text=RwSignal::new("13".to_owned())
                apply=Handler::new(move |text: String| read_number(&text, 0..=ENDS_LIMIT).map(|n| table.compute(n)))
            />
            <div class="working" data-idle=flag(idle)>
                {spoken("note", "trasto-status", live(doing))}
                <progress max="100" value=live(percent) aria-label=PROGRESS.live()></progress>
                <Button label=CANCEL hook="trasto-cancel" press=move || table.cancel() disabled=flag(idle) />
            </div>
            <Alert problem=table.failure />
            {when(move || table.failure.read().is_some(), retry)}
        </Card>
    }
}
