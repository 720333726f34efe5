//! What the app remembers, and how it changes, without a browser.

mod correspondence;
mod duel;
mod friend;
mod identity;
mod links;
mod results;
mod settings;
mod stored;
mod tab;
mod wandering;
mod winding;
mod worker;

use treblecross::model::duel::Duel;
use treblecross::model::link::{Link, Route};
use treblecross::model::play::PlayLink;

fn link(keys: &str) -> PlayLink {
    match Link::read(&format!("#/play?{keys}")).route {
        Some(Route::Play(link)) => link,
        other => panic!("{keys} opens {other:?}"),
    }
}

fn duel(keys: &str) -> Duel {
    Duel::new(link(keys).setup)
}
