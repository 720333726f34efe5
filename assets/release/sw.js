// Keeps one whole release for offline use. A new one waits until the person asks for it.

const inScope = (file) => new URL(file, registration.scope).href;

// The builder fills these in.
const RELEASE = "@RELEASE@";
const HASHES = new Map(
  "@HASHES@".split(" ").map((entry) => [inScope(entry.split(":")[0]), entry.split(":")[1]]),
);

// Several copies of the site can share an origin, and so its caches.
const PREFIX = `treblecross ${registration.scope} `;
const CACHE = PREFIX + RELEASE;
const PAGE = inScope("index.html");
const CODE = [...HASHES.keys()].filter((file) => file.startsWith(inScope(RELEASE)));
const ICONS = [...HASHES.keys()].filter((file) => !CODE.includes(file));
// The one address of the page that the host is asked for first.
const THROUGH_HOST = `${registration.scope}?moved`;
const REDIRECTED_SINCE = "redirected-since";
const DAY_MS = 86_400_000;

/**
 * Whether this is the file, and all of it. A host in mid-deploy, or a portal, sends anything as 200.
 * @param {string} file
 * @param {Response | undefined} response
 */
async function isSound(file, response) {
  if (!response?.ok) return false;
  // Hosts add to a page, so it has no hash.
  if (file === PAGE) return new RegExp(`${RELEASE}.*</html>`, "s").test(await response.text());
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === HASHES.get(file);
}

/** @param {string} file */
async function fromCopy(file) {
  const response = await caches.match(file, { cacheName: CACHE });
  return (await isSound(file, response?.clone()).catch(() => false)) ? response : undefined;
}

/** @param {string} file */
async function keep(file) {
  if (await fromCopy(file)) return;
  // The second time past the browser's own cache, which may hold the bad answer.
  for (const cache of ["no-cache", "reload"]) {
    const response = await fetch(file, { cache });
    if (!(await isSound(file, response.clone()))) continue;
    // A response that came by a redirect cannot answer a navigation.
    const headers = { "Content-Type": "text/html" };
    const copy = file === PAGE ? new Response(await response.blob(), { headers }) : response;
    return (await caches.open(CACHE)).put(file, copy);
  }
  throw new Error(`The host's ${file} is not this release's.`);
}

/** Fetches whatever the copy lacks, or has wrong. */
async function completeCopy() {
  // The app runs without its icons, which some hosts compress anew.
  await Promise.all([...CODE.map(keep), Promise.allSettled(ICONS.map(keep))]);
  await keep(PAGE);
}

const isCopyWhole = async () => (await Promise.all([PAGE, ...CODE].map(fromCopy))).every(Boolean);
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
const otherCaches = async () => (await ownCaches()).filter((name) => name !== CACHE);

/** Whether an earlier release has kept a bad file, and so may never get to offer this one. */
async function isEarlierCopyBad() {
  for (const name of await otherCaches()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const response = await cache.match(request);
      const isBad = request.url.endsWith(".wasm")
        ? !WebAssembly.validate(await response.arrayBuffer())
        : /\.(js|css)$/.test(request.url) && /html/.test(response.headers.get("Content-Type"));
      if (isBad) return true;
    }
  }
  return false;
}

async function install() {
  await completeCopy();
  if (await isEarlierCopyBad().catch(() => false)) await skipWaiting();
}

async function activate() {
  // Other open tabs may still run an earlier release, and need its worker.
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.length <= 1) await Promise.all((await otherCaches()).map((name) => caches.delete(name)));
  await clients.claim();
}

/**
 * Whether the host has redirected at every visit for a day. Where it may not be read, that is all
 * that tells a move from a portal's redirect to its login.
 */
async function keepsRedirecting() {
  const response = await fetch(location.href, { cache: "no-store", redirect: "manual" });
  if (response.type !== "opaqueredirect") return false;
  const cache = await caches.open(CACHE);
  const since = await (await cache.match(REDIRECTED_SINCE))?.json();
  if (!since) await cache.put(REDIRECTED_SINCE, new Response(Date.now()));
  return Date.now() - since >= DAY_MS;
}

/**
 * What has become of the site. Silence, faults and a portal's redirect to its login say nothing.
 * @returns {Promise<{ host: "there" | "gone" } | { host: "moved", moved: string } | undefined>}
 */
async function askHost() {
  const movedTo = (moved) => ({ host: "moved", moved });
  const response = await fetch(location.href, { cache: "no-store" }).catch(() => null);
  // The new host may not let us read its answer. Then the way there is through the redirect.
  if (!response) return (await keepsRedirecting()) ? movedTo(THROUGH_HOST) : undefined;
  await (await caches.open(CACHE)).delete(REDIRECTED_SINCE);
  if (response.redirected) {
    const address = new URL(".", response.url).href;
    // Any release of this script names its caches so.
    const isOurs = response.ok && (await response.text()).includes("`treblecross ${registration");
    return isOurs && address !== registration.scope ? movedTo(address) : undefined;
  }
  // Some servers answer every unknown address with their front page.
  const isFrontPage = response.ok && /html/.test(response.headers.get("Content-Type"));
  if (isFrontPage || [404, 410].includes(response.status)) return { host: "gone" };
  return response.ok ? { host: "there" } : undefined;
}

/**
 * Tells a page how the copy and the site are doing, and mends the copy.
 * @param {Client} page
 */
async function check(page) {
  // First, since the host may never answer.
  const isWhole = await isCopyWhole();
  page.postMessage({ offline: isWhole ? "ready" : "not-ready" });
  const news = await askHost().catch(() => undefined);
  if (news) page.postMessage(news);
  if (isWhole || news?.host === "gone") return;
  await completeCopy().then(
    () => page.postMessage({ offline: "ready" }),
    () => {},
  );
}

/**
 * A browser keeps a service worker whose script is gone, which would hide for good what has come
 * to stand in the site's place.
 * @param {Client} page
 */
async function leave(page) {
  await registration.unregister();
  await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
  page.postMessage("left");
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "");
  const file = address === registration.scope ? PAGE : address;
  const cached = await (file === PAGE || HASHES.has(file) ? fromCopy(file) : caches.match(file));
  if (request.url.startsWith(THROUGH_HOST)) return fetch(request).catch(() => cached);
  return cached ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => {
  if (event.data === "swap") skipWaiting();
  else event.waitUntil((event.data === "leave" ? leave : check)(event.source));
});
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
