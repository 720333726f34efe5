//! The records of nim values, in IndexedDB. Every answer is none if it is blocked, full or silent.

use std::cell::RefCell;
use std::ops::Range;

use engine::nim::BROWSER_LIMIT;
use engine::nim::octal::Octal;
use js_sys::{Array, Function, Promise, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::IdbTransactionMode::{self, Readonly, Readwrite};
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest};

use crate::pages::nim::model::Inventory;
use crate::pages::nim::model::record::{self, LEN};

const NAME: &str = "treblecross";
const STORE: &str = "nim-values";
/// The key of the last, partial record. Under a number it could replace another tab's full one.
const TAIL: &str = "tail";
/// How the key of another game's one record starts. Its code follows.
const GAME: &str = "game ";
/// A browser may leave a request unanswered for good, and the work must not wait for that.
const PATIENCE_MS: i32 = 3_000;
/// A write has to reach the disk, which may take longer.
const COMMIT_PATIENCE_MS: i32 = 5_000;

/// How long to wait for an answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Wait {
    Briefly,
    /// For a caller that nothing else waits for.
    ForEver,
}
use Wait::{Briefly, ForEver};

thread_local! {
    static CONNECTION: RefCell<Option<IdbDatabase>> = const { RefCell::new(None) };
}

/// What is stored now.
pub async fn survey(wait: Wait) -> Option<Inventory> {
    inventory(&store(Readonly, wait).await?, wait).await
}

/// The values of these records, whole or partial. One that is damaged has none, and is deleted.
pub async fn read(indices: Range<usize>) -> Option<Vec<Vec<u16>>> {
    let store = store(Readwrite, Briefly).await?;
    let requests: Vec<_> =
        indices.clone().map(|index| store.get(&key(index, LEN)).ok()).collect::<Option<_>>()?;
    // A transaction answers in order, so the others have their results by then.
    let tail = bytes(answer(&store.get(&TAIL.into()).ok()?, Briefly).await?);
    let values = |(index, request): (usize, IdbRequest)| {
        let read = |bytes: &[u8]| record::read(index * LEN + 1, bytes);
        let full = read(&bytes(request.result().unwrap_or_default()));
        full.filter(|values| values.len() == LEN).unwrap_or_else(|| {
            _ = store.delete(&key(index, LEN));
            read(&tail).unwrap_or_default()
        })
    };
    Some(indices.zip(requests).map(values).collect())
}

/// Writes the records, each an index and its values, that `missing` finds lacking in what is
/// stored. That is one transaction, so no failed write and no other tab leaves a hole unnoticed.
pub async fn fill(missing: impl FnOnce(&Inventory) -> Vec<(usize, Vec<u16>)>) -> Option<Inventory> {
    let store = store(Readwrite, Briefly).await?;
    let mut stored = inventory(&store, Briefly).await?;
    for (index, values) in missing(&stored) {
        let bytes = Uint8Array::from(&record::write(index * LEN + 1, &values)[..]);
        // One at a time, so that none is sent after one has failed.
        answer(&store.put_with_key(&bytes, &key(index, values.len())).ok()?, Briefly).await?;
        stored.add(index, values.len());
    }
    committed(&store).await?;
    Some(stored)
}

/// The values of another `game`, from heap 1.
pub async fn read_game(game: Octal) -> Option<Vec<u16>> {
    let request = store(Readonly, ForEver).await?.get(&game_key(game)).ok()?;
    record::read_game(game, &bytes(answer(&request, ForEver).await?))
}

/// Stores those, unless another tab has stored more, and deletes all games but the `kept`.
pub async fn write_game(game: Octal, values: &[u16], kept: &[Octal]) -> Option<()> {
    let store = store(Readwrite, Briefly).await?;
    let keys = store.get_all_keys().ok()?;
    let old = bytes(answer(&store.get(&game_key(game)).ok()?, Briefly).await?);
    if record::read_game(game, &old).is_none_or(|old| old.len() < values.len()) {
        let bytes = Uint8Array::from(&record::write_game(game, values)[..]);
        store.put_with_key(&bytes, &game_key(game)).ok()?;
    }
    for key in Array::from(&keys.result().ok()?) {
        let is_game = key.as_string().is_some_and(|key| key.starts_with(GAME));
        if is_game && !kept.iter().any(|&game| game_key(game) == key) {
            store.delete(&key).ok()?;
        }
    }
    committed(&store).await
}

/// All that [`clear`] has removed.
#[derive(Clone)]
pub struct Backup {
    /// The last board among it.
    pub farthest: usize,
    keys: Array,
    records: Array,
}

/// Empties the database.
pub async fn clear() -> Option<Backup> {
    let store = store(Readwrite, Briefly).await?;
    let farthest = inventory(&store, Briefly).await?.farthest();
    let (keys, records) = (store.get_all_keys().ok()?, store.get_all().ok()?);
    store.clear().ok()?;
    committed(&store).await?;
    Some(Backup {
        farthest,
        keys: keys.result().ok()?.into(),
        records: records.result().ok()?.into(),
    })
}

/// Undoes [`clear`].
pub async fn restore(backup: &Backup) -> Option<Inventory> {
    let store = store(Readwrite, Briefly).await?;
    for (key, record) in backup.keys.iter().zip(backup.records.iter()) {
        store.put_with_key(&record, &key).ok()?;
    }
    committed(&store).await?;
    survey(Briefly).await
}

fn key(index: usize, len: usize) -> JsValue {
    if len == LEN { JsValue::from(index as u32) } else { TAIL.into() }
}

fn game_key(game: Octal) -> JsValue {
    format!("{GAME}{game}").into()
}

fn bytes(stored: JsValue) -> Vec<u8> {
    stored.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec).unwrap_or_default()
}

async fn inventory(store: &IdbObjectStore, wait: Wait) -> Option<Inventory> {
    let keys = store.get_all_keys().ok()?;
    let tail = bytes(answer(&store.get(&TAIL.into()).ok()?, wait).await?);
    let keys = Array::from(&keys.result().ok()?);
    let is_index =
        |key: &f64| key.fract() == 0.0 && (0.0..(BROWSER_LIMIT / LEN) as f64).contains(key);
    let full = keys.iter().filter_map(|key| key.as_f64()).filter(is_index).map(|key| key as usize);
    let mut stored =
        Inventory { full: full.collect(), tail: record::last_board(&tail).unwrap_or(0) };
    // The page says how far the values go, so the record at their end has to be one.
    while let Some(index) = stored.last_of_unbroken() {
        let bytes = bytes(answer(&store.get(&key(index, LEN)).ok()?, wait).await?);
        if record::read(index * LEN + 1, &bytes).is_some_and(|values| values.len() == LEN) {
            break;
        }
        stored.full.remove(&index);
    }
    Some(stored)
}

/// The store in a new transaction. A connection that the browser has closed is opened again.
async fn store(mode: IdbTransactionMode, wait: Wait) -> Option<IdbObjectStore> {
    let begin = |database: &IdbDatabase| {
        database.transaction_with_str_and_mode(STORE, mode).ok()?.object_store(STORE).ok()
    };
    if let Some(store) = CONNECTION.with_borrow(|open| open.as_ref().and_then(begin)) {
        return Some(store);
    }
    let database = open(wait).await?;
    let store = begin(&database);
    replace_connection(Some(database));
    store
}

async fn open(wait: Wait) -> Option<IdbDatabase> {
    let request = window().indexed_db().ok()??.open_with_u32(NAME, 1).ok()?;
    let opening = request.clone();
    request.set_onupgradeneeded(Some(&once(move || {
        _ = opening
            .result()
            .and_then(|db| db.unchecked_into::<IdbDatabase>().create_object_store(STORE));
    })));
    let database: IdbDatabase = answer(&request, wait).await?.dyn_into().ok()?;
    // Whoever wants to delete or upgrade the database must not wait for this tab.
    let closing = database.clone();
    database.set_onversionchange(Some(&once(move || closing.close())));
    Some(database)
}

/// The old one still finishes its transactions.
fn replace_connection(new: Option<IdbDatabase>) {
    if let Some(old) = CONNECTION.replace(new) {
        old.close();
    }
}

fn once(action: impl FnOnce() + 'static) -> Function {
    Closure::once_into_js(action).unchecked_into()
}

async fn answer(request: &IdbRequest, wait: Wait) -> Option<JsValue> {
    let settled = Promise::new(&mut |resolve, _| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&resolve));
        if wait == Briefly {
            call_after(PATIENCE_MS, &resolve);
        }
    });
    _ = JsFuture::from(settled).await;
    or_reconnect(request.result().ok().filter(|_| matches!(request.error(), Ok(None))))
}

/// A full disk shows only when the transaction ends, not when the request does.
async fn committed(store: &IdbObjectStore) -> Option<()> {
    let transaction = store.transaction();
    let ended = Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
        call_after(COMMIT_PATIENCE_MS, &reject);
    });
    let result = JsFuture::from(ended).await.ok();
    if result.is_none() {
        // One that hangs would keep every other out, in every tab.
        _ = transaction.abort();
    }
    or_reconnect(result).map(drop)
}

fn call_after(milliseconds: i32, function: &Function) {
    _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(function, milliseconds);
}

/// A lost connection may seem open, and only fail every request.
fn or_reconnect(result: Option<JsValue>) -> Option<JsValue> {
    if result.is_none() {
        replace_connection(None);
    }
    result
}
