//! The pages.

fn main() {
    treblecross::start();
}
