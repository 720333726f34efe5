//! Tests that span the pages: links, stored data, and any bytes at all. And what pages' tests share.

pub mod attempts;
mod compatibility;
mod fuzz;
mod layers;
mod links;
mod properties;
pub mod search;
