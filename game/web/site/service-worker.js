// Serves the site while offline, from the cache that files.js fills.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = new URL(worker.registration.scope);
const cacheName = `ledgehop:${site.pathname}`;

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const name = (origin + pathname).replace(site.href, "");
  const cached = () => caches.match(new URL(name || "index.html", site), { cacheName });
  // Only the page changes without a new name. Other sites in the folders below are left alone.
  if (["", "index.html", "service-worker.js"].includes(name))
    event.respondWith(fetch(event.request).catch(async () => (await cached()) ?? Response.error()));
  else if (name.startsWith("ledgehop-files/"))
    event.respondWith(cached().then((response) => response ?? fetch(event.request)));
});
