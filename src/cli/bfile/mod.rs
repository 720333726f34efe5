//! b-files on disk: lines `n G(n)`, as this program, the OEIS and other people's editors leave them.

mod checksum;
mod contents;
pub mod list;
mod open;
#[cfg(test)]
mod tests;

pub use contents::Contents;
pub use open::OpenFile;
