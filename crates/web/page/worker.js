// Keeps one version of the game for offline play. A running page reloads once it is at home, so a
// new version can take over here at once.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FILES = "{{files}}".split(" ");
// These are kept only once the game has needed them.
const FONTS = "{{fonts}}".split(" ");
// Two copies of the game on one host share its caches, so each names its own.
const PREFIX = `fourfall ${worker.registration.scope} `;
const CACHE = `${PREFIX}{{version}}`;

/**
 * @param {string} address
 * @returns {string}
 */
function fileName(address) {
  return address.slice(address.lastIndexOf("/") + 1);
}

async function oldCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

async function fontsOfOldVersions() {
  const kept = (await oldCaches()).map(async (name) => (await caches.open(name)).keys());
  const names = (await Promise.all(kept)).flat().map(({ url }) => fileName(url));
  return FONTS.filter((font) => names.includes(fileName(font)));
}

/** @param {string} address */
async function keepFont(address) {
  const font = FONTS.find((font) => fileName(font) === fileName(address));
  const cache = await caches.open(CACHE);
  if (font && !(await cache.match(font))) await cache.add(font).catch(console.info);
}

async function install() {
  const cache = await caches.open(CACHE);
  const files = [...FILES, ...(await fontsOfOldVersions())];
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  // A host that is half way through an upload may still serve the page of another version.
  const page = await (await cache.match("./"))?.text();
  if (!page?.includes("{{version}}")) throw new Error("the host has another version's page");
  await worker.skipWaiting();
}

async function activate() {
  await Promise.all((await oldCaches()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(address, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(keepFont(String(event.data))));
worker.addEventListener("fetch", (event) => {
  // A call that went through here could not be aborted, and would hold up its own retry.
  const isServerCall = event.request.url.startsWith(`${worker.registration.scope}api/`);
  if (event.request.method === "GET" && !isServerCall) event.respondWith(answer(event.request));
});
