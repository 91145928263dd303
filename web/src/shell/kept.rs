//! Links too long for the address. The browser stores them, and the address holds their key.

use std::cell::Cell;

use gloo_events::EventListener;
use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

const PREFIX: &str = "#kept.";
const STORE: &str = "links";
/// Older scenes are dropped, so that storage cannot grow for ever.
const MOST_KEPT: u32 = 24;

thread_local! {
    /// The key that this page wrote last, while no other entry of the history needs it.
    static OWN_KEY: Cell<Option<String>> = const { Cell::new(None) };
    static WRITES: Cell<u32> = const { Cell::new(0) };
}

/// The mode of the scene that `fragment` names, if it is a key.
pub fn mode_of(fragment: &str) -> Option<&str> {
    Some(fragment.strip_prefix(PREFIX)?.split_once('.')?.1)
}

async fn finish(request: &IdbRequest) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    }))
    .await?;
    request.result()
}

async fn open() -> Result<IdbObjectStore, JsValue> {
    let request =
        gloo_utils::window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32("vereda", 1)?;
    let upgrading = request.clone();
    let _creator = EventListener::once(&request, "upgradeneeded", move |_| {
        let database = upgrading.result().map(JsCast::unchecked_into::<IdbDatabase>);
        database.and_then(|database| database.create_object_store(STORE)).ok();
    });
    let database: IdbDatabase = finish(&request).await?.unchecked_into();
    database
        .transaction_with_str_and_mode(STORE, IdbTransactionMode::Readwrite)?
        .object_store(STORE)
}

/// Begins to store `link`, and returns the fragment that names it. Keys sort by age.
pub fn put(mode: &str, link: String) -> String {
    let key = format!("{PREFIX}{}.{mode}", js_sys::Date::now() as u64);
    let (own, replaced) = (key.clone(), OWN_KEY.replace(Some(key.clone())));
    WRITES.set(WRITES.get() + 1);
    spawn_local(async move {
        if store(&own, &link, replaced).await.is_err() {
            super::shell().alert("this scene is too large for the address, and the browser would not store it: use Share to save it as a file");
        }
        WRITES.set(WRITES.get() - 1);
    });
    key
}

/// Keeps the next [`put`] from replacing the last.
pub fn disown() {
    OWN_KEY.take();
}

pub fn is_writing() -> bool {
    WRITES.get() > 0
}

async fn store(key: &str, link: &str, replaced: Option<String>) -> Result<(), JsValue> {
    let store = open().await?;
    if let Some(replaced) = replaced {
        store.delete(&replaced.into())?;
    }
    finish(&store.put_with_key(&link.into(), &key.into())?).await?;
    let keys: Array = finish(&store.get_all_keys()?).await?.unchecked_into();
    for old in keys.iter().take(keys.length().saturating_sub(MOST_KEPT) as usize) {
        store.delete(&old)?;
    }
    Ok(())
}

pub async fn get(key: &str) -> Result<Option<String>, JsValue> {
    Ok(finish(&open().await?.get(&key.into())?).await?.as_string())
}
