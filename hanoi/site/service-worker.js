// Keeps one whole release for use offline. `hanoi site` puts PAGE and FOLDERS above this line.
// Each folder has a cache of its own, so a release keeps what it shares with the one before.
const PREFIX = `hanoi ${registration.scope} `;

async function fetchPage() {
  const page = await fetch("./", { cache: "no-cache" });
  // In the middle of an upload, the page may be another release's. The browser will try again.
  if (!(await page.clone().text()).includes(PAGE)) throw new Error("The site is being updated.");
  return new Response(page.body, page); // a copy, since a response that was redirected cannot answer a navigation
}

// Packed files are kept unpacked, which saves each later visit the work.
async function keep(cache, address) {
  if (await cache.match(address, { ignoreVary: true })) return;
  if (!address.endsWith(".bin")) return cache.add(address);
  const body = (await fetch(address)).body.pipeThrough(new DecompressionStream("gzip")); // fails on an error page
  await cache.put(address, new Response(body, { headers: { unpacked: "yes", "content-type": "application/wasm" } }));
}

// Fetches whatever is not kept. The page goes in last, so that it is never there without its files.
async function fill() {
  const page = (await caches.match("./", { cacheName: PREFIX + PAGE })) ? null : await fetchPage();
  for (const [folder, names] of Object.entries(FOLDERS)) {
    const cache = await caches.open(PREFIX + folder);
    await Promise.all(names.map((name) => keep(cache, folder + name)));
    if (page && folder === PAGE) await cache.put("./", page);
  }
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && !(name.slice(PREFIX.length) in FOLDERS)) await caches.delete(name);
  }
  await clients.claim();
}

async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const folder = Object.keys(FOLDERS).find((name) => address.startsWith(registration.scope + name)) ?? PAGE;
  const kept = await caches.match(address, { cacheName: PREFIX + folder, ignoreVary: true }).catch(() => null);
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(fill()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
// A page says so once it has loaded all its files. What was cleared meanwhile comes back, and the old release can go.
addEventListener("message", (event) => event.waitUntil(fill().then(() => void skipWaiting())));
