//! Tells an input's format from its first entries.

use super::Format;
use crate::game::MOST_JUDGED;
use crate::game::notation::{Entry, Reading};

/// Sizes and positions that alternate for this long without agreeing are not UVa 11840.
const MOST_PAIRS: usize = 16;

/// How the format is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// It is this one, whatever the input looks like.
    Only(Format),
    /// By the input's shape. Where that leaves a choice, this format is preferred.
    ByShape(Option<Format>),
}

/// What the first entries look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Positions,
    Pairs,
    Sizes,
    OneSize,
    /// Sizes, of which the first counts the others.
    CountedSizes,
}

impl Choice {
    /// The format for an input of that shape, unless two have an equal claim.
    pub(super) fn format(self, shape: Shape) -> Option<Format> {
        let preferred = match self {
            Self::Only(format) => return Some(format),
            Self::ByShape(preferred) => preferred.filter(|&format| format != Format::Uva11840),
        };
        match shape {
            Shape::Positions => {
                Some(preferred.filter(|format| format.is_counted()).unwrap_or_default())
            }
            Shape::Pairs => Some(Format::Uva11840),
            Shape::Sizes => Some(Format::Poj3537),
            Shape::OneSize => Some(preferred.unwrap_or_default()),
            Shape::CountedSizes => preferred,
        }
    }
}

/// The shape, once it is known. To be asked after each entry, and again when the input has ended.
pub(super) fn tell(entries: &[Entry], has_ended: bool) -> Option<Shape> {
    match entries {
        [] => has_ended.then_some(Shape::Positions),
        [first, ..] if size(first).is_none() => Some(Shape::Positions),
        [_] => has_ended.then_some(Shape::OneSize),
        [first, second, ..] if size(second).is_some() => sizes(size(first)?, entries, has_ended),
        _ => pairs(entries, has_ended),
    }
}

fn size(entry: &Entry) -> Option<u64> {
    let is_squares = |reading: &Reading| reading.row().map_or(true, |row| !row.sketch().is_blank);
    entry.number.filter(|&number| number == 1 || !entry.reading.as_ref().is_ok_and(is_squares))
}

fn sizes(first: u64, entries: &[Entry], has_ended: bool) -> Option<Shape> {
    let (last, others) = (entries.last()?, entries.len() - 1);
    if size(last).is_none() && last.reading.is_ok() {
        Some(Shape::Positions)
    } else if has_ended {
        Some(if first == others as u64 { Shape::CountedSizes } else { Shape::Sizes })
    } else if others > MOST_JUDGED {
        Some(if first > MOST_JUDGED as u64 { Shape::Positions } else { Shape::Sizes })
    } else {
        None
    }
}

fn pairs(entries: &[Entry], has_ended: bool) -> Option<Shape> {
    let agrees = |[above, position]: &[Entry; 2]| {
        let said = size(above).and_then(|said| usize::try_from(said).ok());
        said.is_some_and(|said| position.of_size(said).reading.is_ok())
    };
    let (pairs, rest) = entries.as_chunks();
    let agreeing = pairs.iter().filter(|pair| agrees(pair)).count();
    match rest.first().map(size) {
        _ if agreeing >= 2 => Some(Shape::Pairs),
        Some(Some(0)) if agreeing == 1 => Some(Shape::Pairs),
        Some(None | Some(0)) => Some(Shape::Positions),
        _ => (has_ended || pairs.len() == MOST_PAIRS).then_some(Shape::Positions),
    }
}
