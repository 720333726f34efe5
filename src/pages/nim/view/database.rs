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
/// How the key of another game's one record starts. Its code follows.
const GAME: &str = "game ";

/// Milliseconds to wait. A browser may leave a request unanswered for good.
pub const BRIEFLY: u32 = 3_000;
/// A write has to reach the disk.
const FOR_A_WRITE: u32 = 5_000;
const FOR_ALL_RECORDS: u32 = 30_000;
/// For a caller that nothing else waits for.
pub const ALL_DAY: u32 = 86_400_000;

/// What is stored now.
pub async fn survey(patience: u32) -> Option<Inventory> {
    transact(patience, inventory).await
}

/// The values of these records, whole or partial. One that is damaged has none, and is deleted.
pub async fn read(indices: Range<usize>) -> Option<Vec<Vec<u16>>> {
    transact(BRIEFLY, async move |store| {
        let mut found = store.get_all(Some(keys(indices.clone())?), None)?.await?;
        found.extend(store.get(JsValue::from(TAIL))?.await?);
        let found: Vec<_> = found.into_iter().map(|record| bytes(Some(record))).collect();
        let mut records = Vec::new();
        for index in indices {
            let values = found.iter().find_map(|bytes| record::read(index * LEN + 1, bytes));
            if values.as_ref().is_none_or(|values| values.len() < LEN) {
                store.delete(key(index, LEN))?.await?;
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
    missing: impl FnOnce(&Inventory) -> Vec<(usize, Vec<u16>)> + 'static,
) -> Option<Inventory> {
    transact(FOR_A_WRITE, async move |store| {
        let mut stored = inventory(store).await?;
        for (index, values) in missing(&stored) {
            let bytes = Uint8Array::from(&record::write(index * LEN + 1, &values)[..]);
            store.put(&bytes, Some(&key(index, values.len())))?.await?;
            stored.add(index, values.len());
        }
        Ok(stored)
    })
    .await
}

/// The values of another `game`, from heap 1.
pub async fn read_game(game: Octal) -> Option<Vec<u16>> {
    let stored = transact(ALL_DAY, async move |store| store.get(game_key(game))?.await).await?;
    record::read_game(game, &bytes(stored))
}

/// Stores those, unless another tab has stored more, and deletes all games but the `kept`.
pub async fn write_game(game: Octal, values: Vec<u16>, kept: Vec<Octal>) -> Option<()> {
    transact(FOR_A_WRITE, async move |store| {
        let old = bytes(store.get(game_key(game))?.await?);
        if record::read_game(game, &old).is_none_or(|old| old.len() < values.len()) {
            let bytes = Uint8Array::from(&record::write_game(game, &values)[..]);
            store.put(&bytes, Some(&game_key(game)))?.await?;
        }
        for key in store.get_all_keys(None, None)?.await? {
            let is_game = key.as_string().is_some_and(|key| key.starts_with(GAME));
            if is_game && !kept.iter().any(|&game| game_key(game) == key) {
                store.delete(key)?.await?;
            }
        }
        Ok(())
    })
    .await
}

/// All that [`clear`] has removed.
#[derive(Clone)]
pub struct Backup {
    /// The last board among it.
    pub farthest: usize,
    records: Vec<(JsValue, JsValue)>,
}

pub async fn clear() -> Option<Backup> {
    transact(FOR_ALL_RECORDS, async move |store| {
        let farthest = inventory(store).await?.farthest();
        let keys = store.get_all_keys(None, None)?.await?;
        let records = keys.into_iter().zip(store.get_all(None, None)?.await?).collect();
        store.clear()?.await?;
        Ok(Backup { farthest, records })
    })
    .await
}

/// Undoes [`clear`].
pub async fn restore(backup: Backup) -> Option<Inventory> {
    transact(FOR_ALL_RECORDS, async move |store| {
        for (key, record) in backup.records {
            store.put(&record, Some(&key))?.await?;
        }
        inventory(store).await
    })
    .await
}

fn key(index: usize, len: usize) -> JsValue {
    if len == LEN { JsValue::from(index as u32) } else { TAIL.into() }
}

/// The keys of these full records.
fn keys(indices: Range<usize>) -> Result<Query, Error> {
    let (first, end) = (key(indices.start, LEN), key(indices.end, LEN));
    Ok(KeyRange::bound(&first, &end, Some(false), Some(true))?.into())
}

fn game_key(game: Octal) -> JsValue {
    format!("{GAME}{game}").into()
}

fn bytes(stored: Option<JsValue>) -> Vec<u8> {
    stored.and_then(|it| it.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec)).unwrap_or_default()
}

async fn inventory(store: &ObjectStore) -> Result<Inventory, Error> {
    let keys = store.get_all_keys(Some(keys(0..BROWSER_LIMIT / LEN)?), None)?.await?;
    let full = keys.iter().filter_map(JsValue::as_f64).filter(|key| key.fract() == 0.0);
    let tail = record::last_board(&bytes(store.get(JsValue::from(TAIL))?.await?)).unwrap_or(0);
    let mut stored = Inventory { full: full.map(|key| key as usize).collect(), tail };
    // The page says how far the values go, so the record at their end has to be one.
    while let Some(index) = stored.last_of_unbroken() {
        let bytes = bytes(store.get(key(index, LEN))?.await?);
        if record::read(index * LEN + 1, &bytes).is_some_and(|values| values.len() == LEN) {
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
