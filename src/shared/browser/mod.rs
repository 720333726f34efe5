//! The models' ends in the browser: its address, its storage and its workers.

pub mod address;
pub mod driver;
pub mod storage;
pub mod worker;
