//! From a link to the puzzle that it names.

use engine::game::{Analysis, Position, Rules};

use super::{PuzzleRun, Source};
use crate::shared::model::progress::{Attempt, Series, Solved};
use crate::shared::model::puzzles::{Calendar, Day, DayState, Difficulty, Mistakes, PuzzleLink};
use crate::shared::model::store::Store;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoPuzzle {
    Lost(Position),
    Finished(Position),
    /// This board is too short for a triple.
    Drawn(Position),
    /// The saved games have no mistake of this number.
    NoMistake(usize),
}

impl NoPuzzle {
    /// The position that the link named, if it named one.
    pub fn position(&self) -> Option<&Position> {
        match self {
            Self::Lost(position) | Self::Finished(position) | Self::Drawn(position) => {
                Some(position)
            }
            Self::NoMistake(_) => None,
        }
    }
}

impl PuzzleRun {
    /// Opens what `link` names. A worksheet's link gives its first puzzle, and one without a date
    /// the puzzle that midnight interrupted, until today's is begun.
    pub fn open(store: Store, link: &PuzzleLink, today: Day) -> Result<Self, NoPuzzle> {
        Ok(match *link {
            PuzzleLink::Today => daily(&store, Calendar::load(&store, today).current(), today),
            PuzzleLink::Day(day) => daily(&store, day, today),
            PuzzleLink::Homework(ref position) => homework(&store, position)?,
            PuzzleLink::Practice(level, Some(number)) => practice(&store, level, number),
            PuzzleLink::Practice(level, None) => {
                practice(&store, level, Solved::load(&store, level.series()).first_unsolved(1))
            }
            PuzzleLink::Worksheet(sheet) => practice(&store, sheet.level, sheet.first),
            PuzzleLink::Mistake(number) => mistake(&store, number)?,
        })
    }
}

fn daily(store: &Store, day: Day, today: Day) -> PuzzleRun {
    let attempt = Attempt::open(store.clone(), day.to_string(), day.puzzle());
    let mut run = PuzzleRun { source: Source::Daily(day), attempt };
    run.set_today(today);
    // A link from another time zone may have brought today's puzzle a day early.
    let was_listed = Calendar::load(store, today).state(day) == DayState::Solved;
    if day == today && (was_listed || run.attempt.effort().solved) {
        Solved::add(store, Series::DAYS, day.number());
    } else if !was_listed && run.attempt.effort().solved {
        Solved::add(store, Series::OTHER_DAYS, day.number());
    }
    run
}

fn practice(store: &Store, level: Difficulty, number: u32) -> PuzzleRun {
    let name = format!("{}-{number}", level.name());
    let mut attempt = Attempt::open(store.clone(), name, level.puzzle(number));
    attempt.prizes = vec![(level.series(), number)];
    PuzzleRun { source: Source::Practice(level, number), attempt }
}

fn homework(store: &Store, position: &Position) -> Result<PuzzleRun, NoPuzzle> {
    let start = position.clone();
    match Analysis::of(position, Rules::Classic).mover_wins() {
        _ if position.is_over(Rules::Classic) => return Err(NoPuzzle::Finished(start)),
        None => return Err(NoPuzzle::Drawn(start)),
        Some(false) => return Err(NoPuzzle::Lost(start)),
        Some(true) => {}
    }
    let attempt = at_position(store, format!("homework-{position}"), position);
    Ok(PuzzleRun { source: Source::Homework, attempt })
}

fn mistake(store: &Store, number: usize) -> Result<PuzzleRun, NoPuzzle> {
    let all = Mistakes::load(store).entries;
    let entry = all.get(number.wrapping_sub(1)).ok_or(NoPuzzle::NoMistake(number))?;
    let name = format!("mistake-{}", entry.fingerprints[0]);
    let mut attempt = at_position(store, name, &entry.slip.position);
    attempt.prizes = entry.fingerprints.iter().map(|&id| (Series::MISTAKES, id)).collect();
    let source = Source::Mistake { number, count: all.len(), square: entry.slip.square };
    Ok(PuzzleRun { source, attempt })
}

/// Earlier releases named homework and mistakes alike, by the position alone.
fn at_position(store: &Store, name: String, position: &Position) -> Attempt {
    let mut attempt = Attempt::open(store.clone(), name, position.clone());
    attempt.adopt(&position.to_string());
    attempt
}
