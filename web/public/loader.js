// Loads the program of the mode that the address names. Each mode is a program of its own, which
// stays in the page once loaded, and shows itself while it is the one entered.
// scripts/stamp.sh writes these two, and puts the programs in a folder named after the version.
const { modes, version } = document.documentElement.dataset;
const programs = new Map();

async function load(mode) {
  const wasm = fetch(`${version}/${mode}_bg.wasm`);
  // A failed import is remembered by its address, so another try needs a new one.
  const [program] = await Promise.all([import(`./${version}/${mode}.js#${Date.now()}`), wasm]);
  await program.default({ module_or_path: wasm });
}

/** The version that the host has now, or this page's if the host does not say. */
async function deployedVersion() {
  try {
    const response = await fetch(location.pathname + location.search, { cache: "no-cache", signal: AbortSignal.timeout(3000) });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return page.documentElement.dataset.version ?? version;
  } catch {
    return version;
  }
}

const [visit] = performance.getEntriesByType("navigation");

/** Moves to the host's build if that is another. The address holds the scene. */
async function reloadIfReplaced() {
  // A host whose servers disagree would otherwise have the page reload for ever.
  const hasJustReloaded = visit?.type === "reload" && document.querySelector(".loading");
  if (hasJustReloaded || (await deployedVersion()) === version) return;
  location.reload();
  // This never ends, since a mode that hears of a failure puts its own scene back in the address.
  await new Promise(() => {});
}

/** Hands the page to a mode, perhaps with files for it to open. */
window.enterMode = async (mode, file) => {
  if (!programs.has(mode)) programs.set(mode, load(mode));
  await programs.get(mode).catch(async (error) => {
    programs.delete(mode);
    await reloadIfReplaced();
    throw error;
  });
  document.querySelector(".loading")?.remove();
  dispatchEvent(new CustomEvent("mode", { detail: [mode, file] }));
};

// With no service worker to ask the host, this page may be an old one from the browser's cache.
if (!navigator.serviceWorker?.controller && visit?.transferSize === 0) reloadIfReplaced();

const named = /^#(?:v\d+\.|kept\.\d+\.)?([a-z]+)/.exec(location.hash)?.[1];
try {
  await window.enterMode(modes.split(" ").includes(named) ? named : "explore");
  // After the first picture, so that fetching the rest for offline use does not delay it.
  setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(console.warn), 300);
} catch (error) {
  const notice = document.querySelector(".loading");
  notice.role = "alert";
  notice.textContent = `Vereda could not be loaded: ${error.message}`;
}
