use fastrand::Rng;

use super::sequence::FIRST_SURVEYED;
use super::*;

/// The solver itself leaves most of these games to their period, and some to the plain recurrence.
#[test]
fn a_survey_is_exact_for_every_code_of_up_to_three_digits_and_longer_ones_on_every_vector_path() {
    let mut rng = Rng::with_seed(7);
    let short = (0..1 << 10).map(|n| format!("{}.{:03o}", 4 * (n >> 9), n % 512));
    let long = (0..60).map(|_| (0..rng.usize(4..=30)).map(|_| rng.digit(8)).collect::<String>());
    for code in short.chain(long.map(|places| format!("0.{places}"))) {
        let (game, mut plain) = (code.parse::<Octal>().unwrap(), Vec::new());
        game.extend(&mut plain, FIRST_SURVEYED + 40).unwrap();
        for instructions in Instructions::available() {
            let mut solver = Solver::of(Some(game)).on(instructions);
            // The split is chosen for the first heaps, before a period can put a stop to that.
            for values in plain[1..FIRST_SURVEYED].chunks(20) {
                solver.extend(values);
            }
            while solver.values().len() < plain.len() {
                solver.lead.search(plain.len()).unwrap();
            }
            assert!(solver.values() == plain, "{code} on {instructions:?}");
        }
    }
}
