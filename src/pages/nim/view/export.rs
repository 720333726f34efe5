//! Taking the values away, and what this browser gives to them.

use engine::jobs::sheet::MOST_ROWS;
use engine::nim::listing;
use engine::nim::octal::Octal;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;

use super::storage::StoredValues;
use super::text::*;
use super::{Explorer, solver};
use crate::platform::download::{self, Download};
use crate::platform::time;
use crate::shared::view::{Alert, Button, Card, Choice, Spoken};
use crate::text::grouped;

/// The lines written between two frames, and so in memory at once.
const LINES: usize = 1 << 17;

struct Format {
    extension: &'static str,
    header: &'static str,
    /// The header of Treblecross by heap.
    by_heaps: &'static str,
    separator: u8,
}

const B_FILE_FORMAT: Format = Format {
    extension: "txt",
    header: "",
    by_heaps: "# Treblecross (0.007) by heap: n squares are heap n + 2\n",
    separator: b' ',
};
const CSV_FORMAT: Format =
    Format { extension: "csv", header: "n,value\n", by_heaps: "heap,value\n", separator: b',' };

#[derive(Clone, Copy, PartialEq)]
enum Saving {
    Idle,
    Writing,
    Failed,
}

#[component]
pub fn Export(explorer: Explorer) -> impl IntoView {
    let saving = RwSignal::new(Saving::Idle);
    let waits = Memo::new(move |_| {
        explorer.is_running() || explorer.done.get() == 0 || saving.get() == Saving::Writing
    });
    let save = move |format: Format| {
        saving.set(Saving::Writing);
        spawn_local(async move {
            let saved = write(explorer, format).await;
            saving.try_set(if saved.is_some() { Saving::Idle } else { Saving::Failed });
        });
    };
    let note = move || match saving.get() {
        Saving::Writing => EXPORTING.get(),
        _ if explorer.is_running() => EXPORT_WAITS.get(),
        _ if explorer.done.get() == 0 => NOTHING_TO_SAVE.get(),
        _ if explorer.done.get() + 1 > MOST_ROWS => {
            TOO_MANY_ROWS.with([&grouped(&(explorer.done.get() + 1)), &grouped(&MOST_ROWS)])
        }
        _ => String::new(),
    };
    view! {
        <Card title=KEEP class="no-print">
            <div class="row">
                <Button label=B_FILE hook="download-values" disabled=waits on_click=move || save(B_FILE_FORMAT) />
                <Button label=CSV hook="download-csv" disabled=waits on_click=move || save(CSV_FORMAT) />
            </div>
            <Spoken class="note" hook="export-note" text=note />
            <Alert message=move || if saving.get() == Saving::Failed { NOT_SAVED.get() } else { String::new() } />
            <StoredValues explorer />
            <Cores explorer />
        </Card>
    }
}

#[component]
fn Cores(explorer: Explorer) -> impl IntoView {
    let cores = solver::most_workers();
    let limits = (1..=cores).map(|most| (most.to_string(), most.to_string().into()));
    view! {
        <div class="cores">
            <Choice
                label=CORES
                hook="nim-cores"
                options=std::iter::once(("auto".to_owned(), AUTOMATIC.into())).chain(limits).collect()
                chosen=move || explorer.model.read().cores.unwrap_or(0).min(cores)
                on_choose=move |most: usize| explorer.update(|model| model.cores = (most > 0).then_some(most))
            />
        </div>
    }
}

/// How the names of a game's files start.
pub fn stem(game: Option<Octal>) -> String {
    game.map_or_else(|| "treblecross-nim".to_owned(), |game| format!("octal-{game}"))
}

async fn write(explorer: Explorer, format: Format) -> Option<()> {
    let (game, done) = (explorer.game.get_untracked(), explorer.done.get_untracked());
    let (mut file, mut text) = (Download::default(), Vec::new());
    let shift = explorer.numbering.get_untracked().shift();
    file.append(if shift > 0 { format.by_heaps } else { format.header }.as_bytes());
    // The heaps before board 1 have no move.
    listing::write(&mut text, 1, &vec![0; shift], format.separator);
    file.append(&text);
    for first in (1..=done).step_by(LINES) {
        // The person may have gone on to another game, or another page.
        explorer.model.with_untracked(|model| {
            let values =
                model.study_of(game)?.sequence().all().get(first..=done.min(first + LINES - 1))?;
            text.clear();
            listing::write(&mut text, first + shift, values, format.separator);
            Some(())
        })?;
        file.append(&text);
        time::next_task().await;
    }
    let heaps = if shift > 0 { "-heaps" } else { "" };
    let name = format!("{}{heaps}-{}.{}", stem(game), done + shift, format.extension);
    let blob = file.into_blob(&name)?;
    // A browser that had no room for a piece says so only when the file is read.
    JsFuture::from(blob.slice_with_i32(-1).ok()?.array_buffer()).await.ok()?;
    download::save_blob(&name, &blob).then_some(())
}
