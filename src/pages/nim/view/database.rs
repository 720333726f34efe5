//! The records of nim values, in IndexedDB. Every answer is none if it is blocked, full or silent.

use std::ops::Range;

use engine::nim::BROWSER_LIMIT;
use engine::nim::octal::Octal;
use futures_util::future::{Either, FutureExt, select};
use gloo_timers::future::TimeoutFuture;
use idb::{DatabaseEvent, Error, Factory, KeyRange, ObjectStore, Query, TransactionMode};
use js_sys::Uint8Array;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;

use crate::pages::nim::model::Inventory;
use crate::pages::nim::model::record::{self, LEN};

const NAME: &str = "treblecross";
const STORE: &str = "nim-values";
/// The key of the last, partial record. Under a number it could replace another tab's full one.
const TAIL: &str = "tail";

const ALL: Range<usize> = 0..BROWSER_LIMIT / LEN;

/// Treblecross by board has no code.
type Game = Option<Octal>;

/// Milliseconds to wait. A browser may leave a request unanswered for good.
pub const BRIEFLY: u32 = 3_000;
/// A write has to reach the disk.
const FOR_A_WRITE: u32 = 5_000;
const FOR_ALL_RECORDS: u32 = 30_000;
/// For a caller that nothing else waits for.
pub const ALL_DAY: u32 = 86_400_000;

pub async fn survey(game: Game, patience: u32) -> Option<Inventory> {
    transact(patience, async move |store| inventory(store, game).await).await
}

/// The values of these records, whole or partial. One that is damaged has none, and is deleted.
pub async fn read(game: Game, indices: Range<usize>) -> Option<Vec<Vec<u16>>> {
    transact(BRIEFLY, async move |store| {
        let mut found = store.get_all(Some(keys(game, indices.clone())?), None)?.await?;
        found.extend(store.get(key(game, None))?.await?);
        let found: Vec<_> = found.into_iter().map(|record| bytes(Some(record))).collect();
        let mut records = Vec::new();
        for index in indices {
            let values = found.iter().find_map(|bytes| record::read(game, index * LEN + 1, bytes));
            if values.as_ref().is_none_or(|values| values.len() < LEN) {
                store.delete(key(game, Some(index)))?.await?;
            }
            records.push(values.unwrap_or_default());
        }
        Ok(records)
    })
    .await
}

/// Writes the records, each an index and its values, that `missing` finds lacking in what is
/// stored. That is one transaction, so no failed write and no other tab leaves a hole unnoticed.
pub async fn fill(
    game: Game,
    missing: impl FnOnce(&Inventory) -> Vec<(usize, Vec<u16>)> + 'static,
) -> Option<Inventory> {
    transact(FOR_A_WRITE, async move |store| {
        let mut stored = inventory(store, game).await?;
        for (index, values) in missing(&stored) {
            put(store, game, index, &values).await?;
            stored.add(index, values.len());
        }
        Ok(stored)
    })
    .await
}

/// All that [`clear`] has removed.
#[derive(Clone)]
pub struct Backup {
    pub game: Game,
    /// The last board among it.
    pub farthest: usize,
    records: Vec<(JsValue, JsValue)>,
}

pub async fn clear(game: Game) -> Option<Backup> {
    transact(FOR_ALL_RECORDS, async move |store| {
        let (farthest, mut records) = (inventory(store, game).await?.farthest(), Vec::new());
        for part in [keys(game, ALL)?, key(game, None).into()] {
            let keys = store.get_all_keys(Some(part.clone()), None)?.await?;
            records.extend(keys.into_iter().zip(store.get_all(Some(part.clone()), None)?.await?));
            store.delete(part)?.await?;
        }
        Ok(Backup { game, farthest, records })
    })
    .await
}

pub async fn restore(backup: Backup) -> Option<Inventory> {
    transact(FOR_ALL_RECORDS, async move |store| {
        for (key, record) in backup.records {
            store.put(&record, Some(&key))?.await?;
        }
        inventory(store, backup.game).await
    })
    .await
}

/// The key of a full record, or else of the tail. Another game's sort as their indices do.
fn key(game: Game, index: Option<usize>) -> JsValue {
    match (game, index) {
        (None, Some(index)) => (index as u32).into(),
        (None, None) => TAIL.into(),
        (Some(game), Some(index)) => format!("{game} {index:04}").into(),
        (Some(game), None) => format!("{game} {TAIL}").into(),
    }
}

fn index_of(key: &JsValue) -> Option<usize> {
    match key.as_string() {
        Some(text) => text.rsplit(' ').next()?.parse().ok(),
        None => key.as_f64().filter(|key| key.fract() == 0.0).map(|key| key as usize),
    }
}

/// The keys of these full records.
fn keys(game: Game, indices: Range<usize>) -> Result<Query, Error> {
    let (first, end) = (key(game, Some(indices.start)), key(game, Some(indices.end)));
    Ok(KeyRange::bound(&first, &end, Some(false), Some(true))?.into())
}

fn bytes(stored: Option<JsValue>) -> Vec<u8> {
    stored.and_then(|it| it.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec)).unwrap_or_default()
}

async fn put(store: &ObjectStore, game: Game, index: usize, values: &[u16]) -> Result<(), Error> {
    let bytes = Uint8Array::from(&record::write(game, index * LEN + 1, values)[..]);
    store.put(&bytes, Some(&key(game, (values.len() == LEN).then_some(index))))?.await.map(drop)
}

/// Another game's values were once stored as one record.
async fn divide(store: &ObjectStore, game: Octal) -> Result<(), Error> {
    let key = JsValue::from(format!("game {game}"));
    if let Some(values) = record::read_undivided(game, &bytes(store.get(key.clone())?.await?)) {
        for (index, values) in values.chunks(LEN).enumerate() {
            put(store, Some(game), index, values).await?;
        }
        store.delete(key)?.await?;
    }
    Ok(())
}

async fn inventory(store: &ObjectStore, game: Game) -> Result<Inventory, Error> {
    if let Some(game) = game {
        divide(store, game).await?;
    }
    let keys = store.get_all_keys(Some(keys(game, ALL)?), None)?.await?;
    let tail = record::last_board(game, &bytes(store.get(key(game, None))?.await?)).unwrap_or(0);
    let mut stored = Inventory { full: keys.iter().filter_map(index_of).collect(), tail };
    // The page says how far the values go, so the record at their end has to be one.
    while let Some(index) = stored.last_of_unbroken() {
        let bytes = bytes(store.get(key(game, Some(index)))?.await?);
        if record::read(game, index * LEN + 1, &bytes).is_some_and(|values| values.len() == LEN) {
            break;
        }
        stored.full.remove(&index);
    }
    Ok(stored)
}

/// Does `work` in one transaction, to its end: a full disk shows only then.
async fn transact<T: 'static>(
    patience: u32,
    work: impl AsyncFnOnce(&ObjectStore) -> Result<T, Error> + 'static,
) -> Option<T> {
    let store = within(patience, begin()).await?;
    let transaction = store.transaction();
    let done = within(patience, async move {
        let result = work(&store).await?;
        Ok(store.transaction().await?.is_committed().then_some(result))
    });
    let result = done.await.flatten();
    if result.is_none() {
        // One that hangs would keep every other out, in every tab.
        _ = transaction.abort();
    }
    result
}

/// Each transaction has a connection of its own, so none goes stale or holds up another tab.
async fn begin() -> Result<ObjectStore, Error> {
    let mut request = Factory::new()?.open(NAME, Some(1))?;
    request.on_upgrade_needed(|event| {
        _ = event.database().and_then(|new| new.create_object_store(STORE, Default::default()));
    });
    let database = request.await?;
    let transaction = database.transaction(&[STORE], TransactionMode::ReadWrite);
    database.close();
    transaction?.object_store(STORE)
}

async fn within<T: 'static>(
    patience: u32,
    work: impl Future<Output = Result<T, Error>> + 'static,
) -> Option<T> {
    match select(Box::pin(work), TimeoutFuture::new(patience)).await {
        Either::Left((result, _)) => result.ok(),
        Either::Right((_, late)) => {
            // Dropping it would take away listeners that the browser may still call.
            spawn_local(late.map(drop));
            None
        }
    }
}
