//! What people type, and what outlives a visit: links and stored data.

mod compatibility;
mod fuzz;
mod links;
mod numbers;
mod positions;
mod properties;
