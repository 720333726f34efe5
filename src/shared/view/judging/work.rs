//! Seeing a desk's work through, in slices between which the page gets its turn.

use std::sync::Arc;

use engine::game::judge::Format;
use engine::game::notation::is_garbled;
use gloo_file::futures::read_as_text;
use leptos::html::Textarea;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::desk::{DeskState, Errand};
use crate::platform::time;
use crate::shared::model::judging::{Desk, Input, MOST_BYTES, Refusal, Report, Stage};

const SLICE_MS: f64 = 30.0;

impl DeskState {
    /// The verdicts, for a view to follow.
    pub fn report(self) -> Memo<Option<Arc<Report>>> {
        // Comparing two reports case by case would take long.
        fn address(report: Option<&Option<Arc<Report>>>) -> Option<*const Report> {
            report?.as_ref().map(Arc::as_ptr)
        }
        Memo::new_with_compare(move |_| self.desk.read().report(), |a, b| address(a) != address(b))
    }

    /// Changes the desk, and sees any work that this starts through, also from another page.
    pub fn act(self, action: impl FnOnce(&mut Desk)) {
        self.desk.update(action);
        self.memory.update_value(|memory| (memory.verdicts_top, memory.output_top) = (0, 0));
        if self.work_a_little() {
            spawn_local(async move {
                time::next_task().await;
                while self.work_a_little() {
                    time::next_task().await;
                }
            });
        }
    }

    pub fn choose(self, area: NodeRef<Textarea>, format: Format) {
        self.take_field(area);
        self.act(|desk| desk.choose(format));
    }

    pub fn serve(self, errand: Errand) {
        match errand {
            Errand::Text(input) if input == self.input() => self.act(Desk::hand_in),
            // The person has typed on since. Its verdicts would be stale, but a position is not.
            Errand::Text(input) => {
                let mut desk = Desk::beside_a_board();
                desk.edit(input);
                desk.hand_in();
                self.slice_of(&mut desk);
            }
            Errand::File(file) => spawn_local(async move {
                match read_file(file).await {
                    Ok(input) => self.act(|desk| desk.load(input)),
                    Err(refusal) => self.desk.write().refuse(refusal),
                }
            }),
        }
    }

    /// Says whether there is work left.
    fn work_a_little(self) -> bool {
        let mut desk = self.desk.write();
        self.slice_of(&mut desk);
        matches!(desk.stage(), Stage::Working(_))
    }

    fn slice_of(self, desk: &mut Desk) {
        let until = time::now() + SLICE_MS;
        if let (Some(position), Some(board)) = (desk.work(|| time::now() < until), self.board) {
            board.try_run(position);
        }
    }
}

async fn read_file(file: File) -> Result<Input, Refusal> {
    if file.size() > MOST_BYTES as f64 {
        return Err(Refusal::TooMuchText);
    }
    let text = read_as_text(&gloo_file::File::from(file)).await.or(Err(Refusal::Unreadable))?;
    if is_garbled(&text) {
        return Err(Refusal::NotUtf8);
    }
    Input::new(&text).ok_or(Refusal::TooMuchText)
}
