//! What a person has typed into a field.

/// A field's text, and why it was refused if it has not changed since.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed<E> {
    /// The text.
    pub text: String,
    /// What is wrong with it.
    pub fault: Option<E>,
}

impl<E> Typed<E> {
    pub(super) fn new(text: String) -> Self {
        Self { text, fault: None }
    }

    /// What `read` makes of the text. Otherwise the fault is noted.
    pub(super) fn read<T>(&mut self, read: impl FnOnce(&str) -> Result<T, E>) -> Option<T> {
        read(&self.text).map_err(|fault| self.fault = Some(fault)).ok()
    }
}
