// Keeps a copy of the app for when there is no network. scripts/stamp.sh fills in these two lines.
const VERSION = "BUILD_VERSION";
const FILES = "BUILD_FILES".split(" ");

// Other copies of Vereda may share the origin.
const PREFIX = `vereda ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

self.addEventListener("install", (event) => {
  const requests = ["./", ...FILES].map((file) => new Request(`${file}?${VERSION}`));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  const dropOlder = (names) => names.filter((name) => name.startsWith(PREFIX) && name !== CACHE).map((name) => caches.delete(name));
  event.waitUntil(caches.keys().then((names) => Promise.all([...dropOlder(names), self.clients.claim()])));
});

// The page is asked for afresh, so a new deployment shows at once. Its files carry its version.
async function answer(request) {
  const cache = await caches.open(CACHE);
  const copy = () => cache.match(request.mode === "navigate" ? "./" : request, { ignoreSearch: true });
  return (await cache.match(request)) ?? fetch(request).catch(async (error) => (await copy()) ?? Promise.reject(error));
}

self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
