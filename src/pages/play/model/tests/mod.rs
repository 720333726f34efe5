mod correspondence;
mod friend;
mod identity;
mod results;
mod settings;
mod stored;
mod tab;
mod wandering;

use crate::shared::model::address::Query;
use crate::shared::model::games::link::PlayLink;

fn link(keys: &str) -> PlayLink {
    PlayLink::read(&Query::read(keys), &mut None).unwrap()
}
