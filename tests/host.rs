//! Every test that needs no browser and no views, as one program, so that the crate is linked once.

mod cli;
mod engine;
mod explorer;
mod missions;
mod model;
mod reading;
mod solver;
mod table;
mod worker;
