mod beat;
mod formats;
mod games;
mod looking;
mod octal;
mod plot;
mod records;
mod runs;
mod tab;
mod visits;

use std::sync::LazyLock;

use engine::nim::octal::Solver;

use super::{Explorer, NimLink};
use crate::shared::model::address::Query;
use crate::shared::model::store::Store;

/// Treblecross's values from board 0 to 2^17 and a little more.
static VALUES: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let mut solver = engine::nim::Solver::new();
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

/// Does the other game's job as a worker does, until it is no longer wanted or passes `heap`.
fn run(explorer: &mut Explorer, heap: usize) {
    let Some(job @ (game, last, _)) = explorer.octal_job() else { return };
    let mut solver = Solver::new(game);
    solver.extend(&explorer.study().sequence().all()[1..]);
    while explorer.octal_job() == Some(job) && solver.heaps().len() <= heap {
        let first = solver.heaps().len();
        solver.step(last.min(heap).min(first.next_power_of_two().max(256))).unwrap();
        explorer.tell(Some(game), |study| {
            study.computed(first, &solver.heaps()[first..], first as f64)
        });
    }
}

fn keys(explorer: &Explorer) -> String {
    Query::write(&explorer.link().pairs())
}
