//! The version that each stored text starts with, as in `2:…`.

/// What the app's keys start with.
pub(super) const PREFIX: &str = "treblecross.";

/// The latest format that this release can read under `key`.
fn known_version(key: &str) -> u32 {
    match key.strip_prefix(PREFIX) {
        Some(name) if name.starts_with("game.") || ["octal-games", "score"].contains(&name) => 2,
        _ => 1,
    }
}

pub(super) fn version(text: &str) -> Option<u32> {
    text.split_once(':')?.0.parse().ok()
}

/// Whether a later release wrote `stored`.
pub(super) fn is_newer(key: &str, stored: &str) -> bool {
    key.starts_with(PREFIX) && version(stored) > Some(known_version(key))
}
