// Keeps one whole release for use offline. `hanoi site` puts FOLDER and FILES above this line.
const PREFIX = `hanoi ${registration.scope} `;
const CACHE = PREFIX + FOLDER;

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  // In the middle of an upload, the page may be another release's. The browser will try again.
  if (!(await page.clone().text()).includes(FOLDER)) throw new Error("The site is being updated.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put("./", page);
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
// A page says so once it has loaded all its files, after which the old release can go.
addEventListener("message", () => skipWaiting());
