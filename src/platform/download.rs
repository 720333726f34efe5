//! Saving files.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, File, FilePropertyBag, HtmlAnchorElement, Url};

use super::time::Timer;

/// A file that is put together piece by piece. Each piece becomes a `Blob` at once, which the
/// browser may keep on disk, and which the whole file only refers to.
#[derive(Default)]
pub struct Download {
    pieces: Array,
    failed: bool,
}

impl Download {
    pub fn append(&mut self, bytes: &[u8]) {
        match Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))) {
            Ok(piece) => _ = self.pieces.push(&piece),
            Err(_) => self.failed = true,
        }
    }

    /// The whole file, unless there was no room for it.
    pub fn into_blob(self, name: &str) -> Option<Blob> {
        let options = BlobPropertyBag::new();
        options.set_type(match name.rsplit('.').next() {
            Some("csv") => "text/csv",
            Some("svg") => "image/svg+xml",
            Some("xlsx") => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
            _ => "text/plain",
        });
        Blob::new_with_blob_sequence_and_options(&self.pieces, &options)
            .ok()
            .filter(|_| !self.failed)
    }

    /// Hands the file to the browser, and says whether that worked.
    pub fn save(self, name: &str) -> bool {
        self.into_blob(name).is_some_and(|blob| save_blob(name, &blob))
    }
}

/// Saves a file that is small enough to be made in one piece.
pub fn save(name: &str, bytes: impl AsRef<[u8]>) -> bool {
    let mut file = Download::default();
    file.append(bytes.as_ref());
    file.save(name)
}

pub fn save_blob(name: &str, blob: &Blob) -> bool {
    let Ok(url) = Url::create_object_url_with_blob(blob) else { return false };
    let anchor: HtmlAnchorElement =
        document().create_element("a").expect("an anchor").unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    // Android's WebView, which in-app browsers use, and a sandbox may ignore that without a word.
    let is_web_view = window().navigator().user_agent().is_ok_and(|it| it.contains("; wv)"));
    if is_web_view || is_sandboxed() {
        let file = File::new_with_blob_sequence_and_options(&Array::of1(blob), name, &{
            let options = FilePropertyBag::new();
            options.set_type(&blob.type_());
            options
        });
        maybe_unsaved().set(file.ok());
    }
    Timer::after(Duration::from_secs(60), move || _ = Url::revoke_object_url(&url)).forget();
    true
}

/// Whether this is a frame that may not be allowed to download.
pub fn is_sandboxed() -> bool {
    super::events::fact("data-sandboxed").is_some()
}

/// The last file, if the browser is of a kind that may not have saved it.
pub fn maybe_unsaved() -> ArcRwSignal<Option<File>> {
    thread_local!(static FILE: ArcRwSignal<Option<File>> = ArcRwSignal::default());
    FILE.with(Clone::clone)
}
