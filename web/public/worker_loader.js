/* global importScripts, wasm_bindgen */
// A page of an older build may be given this file, so the query names the build to load.
const program = `./${location.search.slice(1)}/${self.name || "worker"}`;
importScripts(`${program}.js`);
// Reported, so that the page hears of a download that fails and does not wait for ever.
wasm_bindgen({ module_or_path: `${program}_bg.wasm` }).catch(reportError);
