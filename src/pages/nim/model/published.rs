//! The published figures, and whether this browser has reproduced them.

use engine::nim::octal::{Cycle, Octal};

use super::{NimLink, Study};
use crate::shared::model::store::Store;

const KEY: &str = "treblecross.reproduced";
const VERSION: &str = "1:";

/// The values of the boards from 1, by OEIS A071426.
pub const FIRST_VALUES: [u16; 24] =
    [1, 1, 1, 2, 2, 0, 3, 3, 1, 1, 1, 0, 4, 3, 3, 3, 2, 2, 2, 4, 4, 0, 5, 5];
/// The last board with a rare value up to heap 2^30, by OEIS A395248.
pub const LAST_RARE_BOARD: usize = 5_029_981;
/// The largest value up to heap 2^30, and its board, by OEIS A395248.
pub const LARGEST: (u16, usize) = (1_689, 248_902_925);
/// The last heap that has been computed, by OEIS A395248.
pub const FARTHEST_HEAP: usize = 1 << 30;
/// The heap from which Kayles repeats, and its period, by OEIS A002186.
pub const KAYLES_PERIOD: (usize, usize) = (71, 12);
/// The same for Dawson's Kayles, by OEIS A002187.
pub const DAWSON_PERIOD: (usize, usize) = (53, 34);

/// Something that the literature reports. No result is taken from it: it is only compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    FirstValues,
    LastRare,
    Largest,
    Farthest,
    Kayles,
    Dawson,
}

impl Figure {
    pub const ALL: [Self; 6] = [
        Self::FirstValues,
        Self::LastRare,
        Self::Largest,
        Self::Farthest,
        Self::Kayles,
        Self::Dawson,
    ];

    /// Its name in storage and in the page's hooks.
    pub fn name(self) -> &'static str {
        match self {
            Self::FirstValues => "first-values",
            Self::LastRare => "last-rare",
            Self::Largest => "largest",
            Self::Farthest => "farthest",
            Self::Kayles => "kayles",
            Self::Dawson => "dawsons-kayles",
        }
    }

    /// The entry of the OEIS that reports it.
    pub fn source(self) -> &'static str {
        match self {
            Self::FirstValues => "A071426",
            Self::LastRare | Self::Largest | Self::Farthest => "A395248",
            Self::Kayles => "A002186",
            Self::Dawson => "A002187",
        }
    }

    /// The link that reproduces it, unless it lies beyond the last board that a browser computes.
    pub fn link(self) -> Option<NimLink> {
        let game = |game| NimLink { game: Some(game), ..NimLink::default() };
        match self {
            Self::FirstValues => Some(NimLink::up_to(FIRST_VALUES.len())),
            Self::LastRare => Some(NimLink::up_to(LAST_RARE_BOARD.next_multiple_of(1_000_000))),
            Self::Largest | Self::Farthest => None,
            Self::Kayles => Some(game(Octal::KAYLES)),
            Self::Dawson => Some(game(Octal::DAWSONS_KAYLES)),
        }
    }

    fn is_shown_by(self, study: &Study) -> bool {
        let (sequence, game) = (study.sequence(), study.game());
        let proves = |octal, (start, period)| {
            game == Some(octal) && study.cycle() == Some(Cycle { start, period })
        };
        match self {
            Self::FirstValues => game.is_none() && sequence.all()[1..].starts_with(&FIRST_VALUES),
            Self::LastRare => {
                game.is_none()
                    && sequence.done() >= LAST_RARE_BOARD
                    && sequence.rare().1.last == LAST_RARE_BOARD as u64
            }
            Self::Largest | Self::Farthest => false,
            Self::Kayles => proves(Octal::KAYLES, KAYLES_PERIOD),
            Self::Dawson => proves(Octal::DAWSONS_KAYLES, DAWSON_PERIOD),
        }
    }
}

/// The figures that this browser has reproduced, in any visit or tab.
#[derive(Debug)]
pub struct Reproduced(Vec<Figure>);

impl Reproduced {
    pub(super) fn new(store: &Store) -> Self {
        Self(read(&store.get(KEY).unwrap_or_default()))
    }

    pub fn has(&self, figure: Figure) -> bool {
        self.0.contains(&figure)
    }

    /// Adds the figures that `study` shows.
    pub(super) fn check(&mut self, study: &Study, store: &Store) {
        for figure in Figure::ALL {
            if !self.has(figure) && figure.is_shown_by(study) {
                store.update(KEY, move |stored| {
                    let others = read(stored).into_iter().filter(|&other| other != figure);
                    let names: Vec<_> = others.chain([figure]).map(Figure::name).collect();
                    format!("{VERSION}{}", names.join(","))
                });
                self.0.extend(Self::new(store).0.into_iter().chain([figure]));
            }
        }
    }
}

fn read(text: &str) -> Vec<Figure> {
    let names = text.strip_prefix(VERSION).unwrap_or_default();
    Figure::ALL
        .into_iter()
        .filter(|figure| names.split(',').any(|name| name == figure.name()))
        .collect()
}
