//! All that a person has made, as a file to keep or to take to another browser.
//!
//! After the line `treblecross backup 1`, each line is a kind, a space and a text as it is stored.
//! The last is `end` and a checksum of those before it.

use super::packing::{BadProgress, checksum, fingerprint};
use super::{Progress, Series, Solved, saved};
use crate::shared::model::games::{GameId, Games, Saved};
use crate::shared::model::own_table;
use crate::shared::model::store::Store;

const NAME: &str = "treblecross backup ";
const VERSION: &str = "1";

/// Twice what a browser lets a site store.
pub const MOST_BACKUP_BYTES: usize = 10_000_000;

/// The sets that a link does not carry.
const SETS: [(&str, Series); 2] = [("mistakes", Series::MISTAKES), ("begun", Series::BEGUN_DAYS)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    pub progress: Progress,
    pub games: Vec<Saved>,
    pub table: Option<String>,
    sets: [Solved; SETS.len()],
    attempts: Vec<String>,
}

/// What a link carries, and no more.
impl From<Progress> for Backup {
    fn from(progress: Progress) -> Self {
        let (games, table, sets, attempts) = Default::default();
        Self { progress, games, table, sets, attempts }
    }
}

impl Backup {
    pub const FILE_NAME: &str = "treblecross-backup.txt";

    pub fn load(store: &Store) -> Self {
        Self {
            progress: Progress::load(store),
            games: Games::open(store.clone()).played().collect(),
            table: store.get(own_table::KEY),
            sets: SETS.map(|(_, series)| Solved::load(store, series)),
            attempts: saved::all(store),
        }
    }

    pub fn write(&self) -> String {
        let mut lines =
            vec![[NAME, VERSION].concat(), format!("progress {}", self.progress.write())];
        lines.extend(self.table.iter().map(|table| format!("table {table}")));
        lines.extend(
            SETS.iter().zip(&self.sets).map(|((kind, _), set)| format!("{kind} {}", set.write())),
        );
        lines.extend(self.attempts.iter().map(|attempt| format!("attempt {attempt}")));
        lines.extend(
            self.games.iter().map(|game| format!("game {} {}", game.details.id, game.write())),
        );
        let text = lines.join("\n");
        format!("{text}\nend {}\n", checksum(&text))
    }

    /// Reads the file, also after an editor or a mail program has changed its line ends.
    pub fn read(text: &str) -> Result<Self, BadProgress> {
        let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']).map(str::trim);
        let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
        match lines.first().and_then(|first| first.strip_prefix(NAME)) {
            Some(VERSION) => {}
            Some(_) => return Err(BadProgress::Newer),
            None => return Err(BadProgress::Foreign),
        }
        let (lines, end) = lines.split_at(lines.len() - 1);
        if end[0].strip_prefix("end ").ok_or(BadProgress::CutOff)? != checksum(&lines.join("\n")) {
            return Err(BadProgress::Damaged);
        }
        let all =
            |kind| lines.iter().filter_map(move |line| line.strip_prefix(kind)?.strip_prefix(' '));
        let game = |line: &str| {
            let (id, text) = line.split_once(' ')?;
            Saved::read(GameId::read(id)?, text)
        };
        Ok(Self {
            progress: Progress::read(all("progress").next().ok_or(BadProgress::Damaged)?)?,
            games: all("game").map(game).collect::<Option<_>>().ok_or(BadProgress::Damaged)?,
            table: all("table").next().map(str::to_owned),
            sets: SETS.map(|(kind, _)| Solved::read(all(kind).next().unwrap_or_default())),
            attempts: all("attempt").map(str::to_owned).collect(),
        })
    }

    /// Whether it has something that `store` lacks. It is an error if the two would not fit.
    pub fn is_new_to(&self, store: &Store) -> Result<bool, BadProgress> {
        let (own, games) = (Progress::load(store), Games::open(store.clone()));
        let has_more = |((_, series), set): (&(&str, Series), &Solved)| {
            let own = Solved::load(store, *series);
            own.clone().union(set) != own
        };
        let is_more = self.new_table(store)?.is_some()
            || self.games.iter().any(|game| to_store(&games, game).is_some())
            || SETS.iter().zip(&self.sets).any(has_more)
            || !saved::lacking(&saved::all(store), &self.attempts).is_empty();
        Ok(own.clone().union(&self.progress)? != own || is_more)
    }

    /// Adds it to what `store` holds, all of it or none. Nothing there is lost.
    pub fn merge_into(&self, store: &Store) -> Result<(), BadProgress> {
        let (table, games) = (self.new_table(store)?, Games::open(store.clone()));
        self.progress.merge_into(store)?;
        table.inspect(|table| _ = store.set(own_table::KEY, table));
        for ((_, series), set) in SETS.iter().zip(&self.sets).filter(|(_, set)| set.count() > 0) {
            set.clone().add_to(store, *series);
        }
        if !self.attempts.is_empty() {
            saved::merge(store, self.attempts.clone());
        }
        self.games
            .iter()
            .filter_map(|game| to_store(&games, game))
            .for_each(|game| games.put(&game));
        Ok(())
    }

    fn new_table(&self, store: &Store) -> Result<Option<String>, BadProgress> {
        let (Some(theirs), own) = (&self.table, store.get(own_table::KEY)) else { return Ok(None) };
        let both = own.as_ref().map_or(Some(theirs.clone()), |own| own_table::union(own, theirs));
        Ok(Some(both.ok_or(BadProgress::TooMuch)?).filter(|both| Some(both) != own.as_ref()))
    }
}

/// What `game` adds to the `games`: itself, more moves, or a second line.
fn to_store(games: &Games, game: &Saved) -> Option<Saved> {
    let Some(own) = games.get(game.details.id) else { return Some(game.clone()) };
    if own.setup.continues(&game.setup) {
        return None;
    } else if game.setup.continues(&own.setup) && own.setup.result().is_none() {
        return Some(game.clone());
    }
    // Named by its moves, so that a second merge finds it.
    let (mut line, name) =
        (game.clone(), format!("{} {:?}", own.details.id, game.setup.game.moves()));
    line.part_from(&own.setup, GameId(fingerprint(&name)));
    games.get(line.details.id).is_none().then_some(line)
}
