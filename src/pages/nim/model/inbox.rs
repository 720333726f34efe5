//! Gathering a worker's replies, so that the page takes little of the time that the workers need.

/// The values are passed on at most this often.
const INTERVAL_MS: f64 = 150.0;

/// The values of a run that are not yet passed on.
#[derive(Clone, Debug)]
pub struct Inbox {
    /// The board of the first of `values`.
    first: usize,
    last: usize,
    values: Vec<u16>,
    due: f64,
}

impl Inbox {
    /// For the values of the boards from `first` to `last`.
    pub fn new(first: usize, last: usize) -> Self {
        Self { first, last, values: Vec::new(), due: f64::MIN }
    }

    /// Takes the next values, at the time `now` in milliseconds. Returns what has gathered and its
    /// first board when that is due, and always at the end and at a power of two.
    pub fn receive(&mut self, values: &[u16], now: f64) -> Option<(usize, Vec<u16>)> {
        self.values.extend_from_slice(values);
        let reached = self.first + self.values.len() - 1;
        (now >= self.due || reached >= self.last || reached.is_power_of_two()).then(|| {
            self.due = now + INTERVAL_MS;
            (std::mem::replace(&mut self.first, reached + 1), std::mem::take(&mut self.values))
        })
    }

    /// Whether the last value has been passed on.
    pub fn is_complete(&self) -> bool {
        self.first > self.last
    }
}
