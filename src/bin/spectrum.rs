//! The Web Worker for spectra. It loads only when the Nim page needs it.

mod scope;

use engine::jobs::spectrum::{Request, beat};

fn main() {
    console_error_panic_hook::set_once();
    scope::listen(|event| scope::reply(&beat(&scope::read::<Request>(event).0)));
    // Any first message says that it listens.
    scope::reply(&());
}
