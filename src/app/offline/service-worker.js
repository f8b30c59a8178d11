// The build puts BUILD and FILES above this. There is no skipWaiting: a new version waits until
// every window of the old one has closed, so an update never touches a game in progress.
const PREFIX = `holotable ${self.registration.scope} `;
const CACHE = PREFIX + BUILD;

async function store() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: 'no-cache' })));
}

async function takeOver() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  // Every page is the one document with another query.
  const stored = await caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  return stored ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(store()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
