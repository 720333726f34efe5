//! Times the native solver. `benches/nim.js` runs this beside the others.
//!
//! `cargo bench --no-default-features --bench solver -- tuned|plain BOARDS` prints the seconds
//! taken, the last value, and what computed it.

use std::time::Instant;

use treblecross::nim::{Instructions, Solver, plain};
use treblecross::number;

fn main() {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let is_plain = arguments.next().is_some_and(|method| method == "plain");
    let boards = arguments.next().map_or(Ok(1 << 17), |text| number::read(&text, 1..=1 << 31));
    let boards = boards.expect("a number of boards") as usize;

    let started = Instant::now();
    let (value, name) = if is_plain {
        (plain::values(boards)[boards].0, "plain")
    } else {
        let mut solver = Solver::new();
        solver.reserve(boards);
        solver.solve_to(boards).expect("values that fit");
        (solver.values()[boards], Instructions::available()[0].name())
    };
    println!("{} {value} {name}", started.elapsed().as_secs_f64());
}
