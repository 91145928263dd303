/* global importScripts, wasm_bindgen */
importScripts(`./worker.js${location.search}`);
// Reported, so that the page hears of a download that fails and does not wait for ever.
wasm_bindgen({ module_or_path: `./worker_bg.wasm${location.search}` }).catch(reportError);
