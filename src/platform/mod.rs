//! The browser: its clipboard, downloads, focus, layout and clock.

pub mod clipboard;
pub mod download;
pub mod events;
pub mod focus;
pub mod layout;
pub mod readers;
pub mod time;
