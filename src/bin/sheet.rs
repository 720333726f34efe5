//! The Web Worker that writes `.xlsx` files. It loads only when one is asked for.

mod scope;

use engine::jobs::sheet::{Reply, Workbook};

fn main() {
    console_error_panic_hook::set_once();
    scope::listen(|event| {
        let file = scope::read::<Workbook>(event).to_xlsx();
        scope::reply(&Reply::File(file.expect("the page keeps within a spreadsheet's limits")));
    });
    scope::reply(&Reply::Ready);
}
