//! The Web Worker for spectra and octal games. It loads only when the Nim page needs it.

mod scope;

use engine::jobs::spectrum;

fn main() {
    console_error_panic_hook::set_once();
    scope::listen(|event| spectrum::run(scope::read(event), &mut |reply| scope::reply(&reply)));
    // Any first message says that it listens.
    scope::reply(&());
}
