//! Keeping a game's values between visits.

use super::Inventory;
use super::inventory::BATCH;

/// From this many boards on, the browser is asked not to delete them when it runs short of room.
const MUCH_TO_LOSE: usize = 1 << 20;

/// A database that can be surveyed but never read must not interrupt a run for ever.
const LATE_SURVEYS: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum StorageState {
    /// The database has yet to answer.
    #[default]
    Unknown,
    /// It held this when it was last seen.
    Stored(Inventory),
    /// It is full or blocked.
    Refused,
    /// The person has asked to clear it.
    Clearing,
    /// The person has cleared it, and nothing has been computed since.
    Cleared,
}

/// What is known of one game's records in the database.
#[derive(Clone, Debug, Default)]
pub struct Storage {
    pub state: StorageState,
    /// The records that this run has yet to read, once the database has been surveyed.
    pub(super) unread: Option<Inventory>,
    /// How often the database has failed to answer a run.
    missed_answers: u32,
}

impl Storage {
    /// Takes the answer to a survey, which is none if the database cannot be read.
    pub fn surveyed(&mut self, inventory: Option<Inventory>) {
        self.missed_answers += u32::from(inventory.is_none());
        self.unread = Some(inventory.clone().unwrap_or_default());
        self.saw(inventory);
    }

    /// After the database has failed a run, the number of the survey that waits long for it while
    /// the run goes on.
    pub fn late_survey(&self) -> Option<u32> {
        Some(self.missed_answers).filter(|missed| (1..=LATE_SURVEYS).contains(missed))
    }

    /// The next records of `values` to write to a database that holds `stored`, each with its index.
    pub fn to_write(&self, stored: &Inventory, values: &[u16]) -> Vec<(usize, Vec<u16>)> {
        let most = match self.state {
            StorageState::Unknown | StorageState::Stored(_) => BATCH,
            // One is enough to find out whether there is room again.
            StorageState::Refused => 1,
            StorageState::Clearing | StorageState::Cleared => 0,
        };
        let records = stored.to_write(values.len() - 1).take(most);
        records.map(|(index, boards)| (index, values[boards].to_vec())).collect()
    }

    /// Notes what the database holds now, or that it refuses.
    pub fn saw(&mut self, inventory: Option<Inventory>) {
        match (&self.state, inventory) {
            // A write that was under way when the person cleared the database is no news.
            (StorageState::Clearing, _) => {}
            (StorageState::Cleared, Some(stored)) if stored.farthest() == 0 => {}
            (_, Some(stored)) => self.state = StorageState::Stored(stored),
            (_, None) => self.state = StorageState::Refused,
        }
    }

    /// The records are deleted, or the database has refused.
    pub fn cleared(&mut self, worked: bool) {
        self.state = if worked { StorageState::Cleared } else { StorageState::Refused };
    }

    /// The last board up to which every value is stored.
    pub fn unbroken(&self) -> usize {
        if let StorageState::Stored(stored) = &self.state { stored.unbroken() } else { 0 }
    }

    pub fn has_much_to_lose(&self) -> bool {
        self.unbroken() >= MUCH_TO_LOSE
    }
}
