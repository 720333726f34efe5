//! A count as it is shown: whole if it is known whole, else by its ends.

/// The length of a number, and its first and last digits, cut and not rounded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ends {
    /// How many digits it has.
    pub digits: u64,
    /// The first [`Self::KEPT`] digits, or all if there are fewer.
    pub head: String,
    /// The last [`Self::KEPT`] digits, or all if there are fewer.
    pub tail: String,
}

impl Ends {
    /// How many digits each end has.
    pub const KEPT: usize = 12;

    /// The ends of a number in decimal.
    pub fn of(text: &str) -> Self {
        let kept = Self::KEPT.min(text.len());
        Self {
            digits: text.len() as u64,
            head: text[..kept].into(),
            tail: text[text.len() - kept..].into(),
        }
    }
}

/// What is known of a count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Digits {
    /// Every digit.
    Exact(std::sync::Arc<str>),
    /// Only the ends.
    Ends(Ends),
}

impl Digits {
    /// A number of at most this many digits is shown whole.
    pub const SHORT: usize = 60;

    /// Every digit of `number`.
    pub fn exact(number: &impl ToString) -> Self {
        Self::Exact(number.to_string().into())
    }

    /// The digits, if all are known.
    pub fn whole(&self) -> Option<&str> {
        if let Self::Exact(text) = self { Some(text) } else { None }
    }

    /// The digits, if they are few enough to show.
    pub fn short(&self) -> Option<&str> {
        self.whole().filter(|text| text.len() <= Self::SHORT)
    }

    /// How many digits it has.
    pub fn count(&self) -> u64 {
        match self {
            Self::Exact(text) => text.len() as u64,
            Self::Ends(ends) => ends.digits,
        }
    }

    /// The ends.
    pub fn ends(&self) -> Ends {
        match self {
            Self::Exact(text) => Ends::of(text),
            Self::Ends(ends) => ends.clone(),
        }
    }
}
