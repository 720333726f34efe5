//! Keeping Treblecross's values between visits.

use engine::nim::BROWSER_LIMIT;

use super::{BATCH, Explorer, Inventory};

/// From this many boards on, the browser is asked not to delete them when it runs short of room.
const MUCH_TO_LOSE: usize = 1 << 20;

/// A database that can be surveyed but never read must not interrupt a run for ever.
const LATE_SURVEYS: u32 = 3;

/// How the keeping of values between visits goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageState {
    /// The database held this when it was last seen.
    Stored(Inventory),
    /// It is full or blocked.
    Refused,
    /// The person has asked to clear it.
    Clearing,
    /// The person has cleared it, and nothing has been computed since.
    Cleared,
}

impl Explorer {
    /// How the keeping of values between visits goes.
    pub fn keeping(&self) -> &StorageState {
        &self.storage
    }

    /// Whether a run has yet to hear what the database holds.
    pub fn is_surveying(&self) -> bool {
        self.unread.is_none()
    }

    /// After the database has failed a run, the number of the survey that waits for it without a
    /// limit while the run goes on. Its answer, if it has one, goes to [`Self::surveyed`].
    pub fn late_survey(&self) -> Option<u32> {
        Some(self.missed_answers).filter(|missed| (1..=LATE_SURVEYS).contains(missed))
    }

    /// The next records to write to a database that holds `stored`, each as its index and values.
    pub fn to_store(&self, stored: &Inventory) -> Vec<(usize, &[u16])> {
        let most = match self.storage {
            StorageState::Stored(_) => BATCH,
            // One is enough to find out whether there is room again.
            StorageState::Refused => 1,
            StorageState::Clearing | StorageState::Cleared => 0,
        };
        let values = self.treblecross().all();
        let records = stored.to_write(self.treblecross().known()).take(most);
        records.map(|(index, boards)| (index, &values[boards])).collect()
    }

    /// Notes what the database holds now, or that it refuses.
    pub fn saw(&mut self, inventory: Option<Inventory>) {
        match (&self.storage, inventory) {
            // A write that was under way when the person cleared the database is no news.
            (StorageState::Clearing, _) => {}
            (StorageState::Cleared, Some(stored)) if stored.farthest() == 0 => {}
            (_, inventory) => {
                self.storage = inventory.map_or(StorageState::Refused, StorageState::Stored)
            }
        }
    }

    /// The database is about to be emptied. The run pauses, or it would fill it again at once.
    pub fn clear(&mut self) {
        self.treblecross.pause();
        (self.storage, self.unread) =
            (StorageState::Clearing, self.started.then(Inventory::default));
    }

    /// The database is emptied, or has refused.
    pub fn cleared(&mut self, worked: bool) {
        self.storage = if worked { StorageState::Cleared } else { StorageState::Refused };
    }

    /// Whether so much is stored that the browser should be asked to keep it.
    pub fn has_much_to_lose(&self) -> bool {
        matches!(&self.storage, StorageState::Stored(stored) if stored.unbroken() >= MUCH_TO_LOSE)
    }

    /// The last board of the shown game that this browser has, if that is more than is asked for.
    pub fn farther(&self) -> Option<usize> {
        let stored = match (&self.storage, self.shown) {
            (StorageState::Stored(stored), None) => stored.unbroken().min(BROWSER_LIMIT),
            _ => 0,
        };
        // What lies past a gap is not checked yet, and could not be shown without computing.
        let sequence = &self.study().sequence;
        Some(stored.max(sequence.known())).filter(|&farthest| farthest > sequence.upto())
    }
}
