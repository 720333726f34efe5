mod beat;
mod formats;
mod games;
mod looking;
mod plot;
mod records;
mod runs;
mod tab;
mod visits;

use std::sync::LazyLock;

use engine::nim::Solver;

use super::{Explorer, Inventory, NimLink, Step};
use crate::shared::model::address::Query;
use crate::shared::model::store::Store;

/// Treblecross's values from board 0 to 2^17 and a little more.
static VALUES: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let mut solver = Solver::new();
    solver.solve_to(140_000).unwrap();
    solver.values().to_vec()
});

fn opened(store: &Store, keys: &str) -> Explorer {
    let mut explorer = Explorer::new(store.clone());
    explorer.open(&NimLink::read(&Query::read(keys)).unwrap());
    explorer
}

/// A tab of a new browser, once its other game has run as far as it will.
fn finished(keys: &str) -> Explorer {
    let mut explorer = opened(&Store::in_memory(), keys);
    run(&mut explorer, usize::MAX);
    explorer
}

/// Does the other game's jobs as a worker does, until none is wanted or they pass `heap`.
fn run(explorer: &mut Explorer, heap: usize) {
    let game = explorer.study().game();
    let mut solver = Solver::of(game);
    solver.extend(&explorer.study().sequence().all()[1..]);
    explorer.study_mut().storage.surveyed(Some(Inventory::default()));
    while let Step::Compute(last) = explorer.study().step()
        && solver.last() < heap
    {
        let first = solver.last() + 1;
        solver.solve_to(last.min(heap).min(first + 8_191)).unwrap();
        explorer.tell(game, |study| study.computed(first, &solver.values()[first..], first as f64));
    }
}

fn keys(explorer: &Explorer) -> String {
    Query::write(&explorer.link().pairs())
}
