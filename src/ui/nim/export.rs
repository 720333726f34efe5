//! Taking the values away, and clearing the stored ones.

use leptos::prelude::*;

use super::Explorer;
use super::state::Phase;
use crate::nim::listing;
use crate::ui::browser::{self, Download};
use crate::ui::live::{flag, live, spawn};
use crate::ui::text::nim::*;
use crate::ui::widgets::{Button, Card, spoken};

/// The lines written between two frames.
const LINES: usize = 1 << 17;

#[component]
pub fn Export(explorer: Explorer) -> impl IntoView {
    let writing = RwSignal::new(false);
    let running = move || explorer.phase.get() == Phase::Running;
    let waits = move || running() || writing.get();
    let save = move |extension: &'static str, header: &'static str, separator: u8| {
        writing.set(true);
        spawn(async move {
            let (file, done) = (Download::default(), explorer.sequence.read().done());
            file.append(header.as_bytes());
            for first in (1..=done).step_by(LINES) {
                let mut text = Vec::new();
                listing::write(
                    &mut text,
                    first,
                    &explorer.sequence.read().all[first..=done.min(first + LINES - 1)],
                    separator,
                );
                file.append(&text);
                browser::breathe().await;
            }
            file.save(&format!("treblecross-nim-{done}.{extension}"));
            writing.try_set(false);
        });
    };
    let clear = move || {
        explorer.pause();
        spawn(explorer.shelf.clear());
    };
    let state = move || match (running(), writing.get()) {
        (_, true) => EXPORTING.get(),
        (true, _) => EXPORT_WAITS.get(),
        _ => String::new(),
    };
    view! {
        <Card title=KEEP>
            <div class="row">
                <Button label=B_FILE hook="download-values" press=move || save("txt", "", b' ') disabled=flag(waits) />
                <Button label=CSV hook="download-csv" press=move || save("csv", "n,value\n", b',') disabled=flag(waits) />
                <Button label=CLEAR hook="clear-values" press=clear />
            </div>
            {spoken("muted", "storage-note", live(move || format!("{} {}", explorer.shelf.note.get().get(), state())))}
        </Card>
    }
}
