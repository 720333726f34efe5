//! The pages.

fn main() {
    treblecross::ui::start();
}
