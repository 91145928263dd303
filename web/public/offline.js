// Keeps a copy of the app for when the host fails. scripts/stamp.sh fills in these two lines.
const VERSION = "BUILD_VERSION";
const FILES = "BUILD_FILES".split(" ");

const PAGE = `./?${VERSION}`;
const PATIENCE_MS = 3000;
// Other copies of Vereda may share the origin.
const PREFIX = `vereda ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function store() {
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll([new Request(PAGE, { cache: "reload" }), `worker_loader.js?${VERSION}`, ...FILES]);
    // Hosts ignore the query, so in the middle of a deployment the page may be another build's.
    const page = await (await cache.match(PAGE, { ignoreVary: true })).text();
    if (!page.includes(VERSION)) throw new Error("the host's page belongs to another build");
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

// The build before this one stays, since a page that is still open may need its other programs.
async function dropOldBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/** Goes past the browser's cache, so that a new deployment shows at once. */
async function askHost(request) {
  const response = await fetch(request, { cache: "no-cache" });
  // A page that stops halfway is no answer.
  await response.clone().blob();
  return response;
}

async function answerPage(request) {
  const fresh = askHost(request);
  const copy = await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true });
  if (!copy) return fresh;
  const usable = fresh.then((response) => (response.status < 400 ? response : copy), () => copy);
  return Promise.race([usable, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy))]);
}

// A file's address names its build, so a stored one is never out of date.
async function answerFile(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(store().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(dropOldBuilds().then(() => self.clients.claim())));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode !== "navigate") return event.respondWith(answerFile(request));
  // The host may have pages of its own under the app's path.
  const folder = new URL(request.url).pathname.replace(/index\.html$/, "");
  if (folder === new URL(self.registration.scope).pathname) event.respondWith(answerPage(request));
});
