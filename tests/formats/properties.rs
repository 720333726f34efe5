//! What each reader promises for any bytes at all: no panic, and what it accepts, it can write
//! and read again.

use treblecross::game::judge::{Batch, decode};
use treblecross::game::notation;
use treblecross::nim::listing;
use treblecross::number;
use treblecross::ui::link::Link;
use treblecross::ui::storage::{record, saved};

pub fn numbers(bytes: &[u8]) {
    if let Ok(number) = number::read_big(&String::from_utf8_lossy(bytes)) {
        assert_eq!(number::read_big(&number.to_string()), Ok(number));
    }
}

pub fn positions(bytes: &[u8]) {
    let Some(batch) = Batch::read(&decode(bytes)) else { return };
    assert_eq!(batch.output().lines().count(), 2 * batch.lines.len());
    for position in batch.lines.into_iter().flat_map(|line| line.position) {
        assert_eq!(notation::read(&position.to_string()), Ok(position));
    }
}

pub fn links(bytes: &[u8]) {
    let link = Link::read(&String::from_utf8_lossy(bytes));
    assert!(link.route.is_some() || link.complaint.is_some());
    if let Some(route) = link.route {
        let again = Link::read(&route.write(link.language));
        assert_eq!(
            (again.route, again.language, again.complaint),
            (Some(route), link.language, None)
        );
    }
}

pub fn stored(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    _ = saved::read_language(&text);
    if let Some(setup) = saved::read_game(&text) {
        assert_eq!(saved::read_game(&saved::write_game(&setup)), Some(setup));
    }
    if let Some(values) = record::read(1, bytes) {
        assert_eq!(record::write(1, &values), bytes);
    }
    if let Ok(listing) = listing::read(bytes) {
        assert_eq!(listing::read(&bytes[..listing.bytes as usize]).unwrap(), listing);
    }
}
