//! Links too long for the address. The browser stores them, and the address holds their key.

use std::cell::Cell;

use gloo_events::EventListener;
use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

const PREFIX: &str = "#kept.";
const STORE: &str = "links";
/// Older scenes are dropped, so that storage cannot grow for ever.
const MOST_KEPT: u32 = 24;

thread_local! {
    /// The key that this page wrote last.
    static OWN_KEY: Cell<Option<String>> = const { Cell::new(None) };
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

/// Stores `link`, and returns the fragment that names it. Keys sort by age.
pub async fn put(mode: &str, link: &str) -> Result<String, JsValue> {
    let key = format!("{PREFIX}{}.{mode}", js_sys::Date::now() as u64);
    let store = open().await?;
    // Only what the address is about to stop naming: other tabs and Back may need the rest.
    let shown = gloo_utils::window().location().hash()?;
    if OWN_KEY.replace(Some(key.clone())).is_some_and(|own| own == shown) {
        store.delete(&shown.into())?;
    }
    finish(&store.put_with_key(&link.into(), &key.as_str().into())?).await?;
    let keys: Array = finish(&store.get_all_keys()?).await?.unchecked_into();
    for old in keys.iter().take(keys.length().saturating_sub(MOST_KEPT) as usize) {
        store.delete(&old)?;
    }
    Ok(key)
}

pub async fn get(key: &str) -> Result<Option<String>, JsValue> {
    Ok(finish(&open().await?.get(&key.into())?).await?.as_string())
}
