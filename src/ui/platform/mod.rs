//! The browser: its address, storage, workers, clipboard, downloads and clock.

pub mod address;
pub mod clipboard;
pub mod database;
pub mod download;
pub mod driver;
pub mod events;
pub mod focus;
pub mod layout;
pub mod readers;
pub mod solver;
pub mod storage;
pub mod time;
pub mod worker;
