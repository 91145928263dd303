// Loads the program of the mode that the address names. Each mode is a program of its own, which
// stays in the page once loaded, and shows itself while it is the one entered.
const MODES = ["explore", "board", "dungeon", "skirmish", "lab"];
const { version } = document.documentElement.dataset;
const programs = new Map();

async function load(mode) {
  const wasm = fetch(`${mode}_bg.wasm?${version}`);
  // A failed import is remembered by its address, so another try needs a new one.
  const [program] = await Promise.all([import(`./${mode}.js?${version}#${Date.now()}`), wasm]);
  await program.default({ module_or_path: wasm });
}

/** Hands the page to a mode, perhaps with a file for it to open. */
window.enterMode = async (mode, file) => {
  if (!programs.has(mode)) programs.set(mode, load(mode));
  await programs.get(mode).catch((error) => {
    programs.delete(mode);
    throw error;
  });
  document.querySelector(".loading")?.remove();
  dispatchEvent(new CustomEvent("mode", { detail: [mode, file] }));
};

const named = /^#(?:v\d+\.|kept\.\d+\.)?([a-z]+)/.exec(location.hash)?.[1];
try {
  await window.enterMode(MODES.includes(named) ? named : MODES[0]);
  // After the first picture, so that fetching the rest for offline use does not delay it.
  setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(console.warn), 300);
} catch (error) {
  const notice = document.querySelector(".loading");
  notice.role = "alert";
  notice.textContent = `Vereda could not be loaded: ${error.message}`;
}
