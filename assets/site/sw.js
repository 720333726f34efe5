// Keeps one whole release for offline use. A new one waits until the person asks for it.

// scripts/lib/seal.sh fills these in.
const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");

// Several copies of the site can share an origin, and so its caches.
const PREFIX = `treblecross ${registration.scope} `;
const CACHE = PREFIX + RELEASE;
const PAGE = new URL("index.html", registration.scope).href;
// The one address of the page that the host is asked for first.
const THROUGH_HOST = `${registration.scope}?moved`;
const REDIRECTED_SINCE = "redirected-since";
const DAY_MS = 86_400_000;

async function install() {
  const fresh = (file) => new Request(file, { cache: "no-cache" });
  const response = await fetch(fresh(PAGE));
  const page = await response.text();
  if (!page.includes(RELEASE)) throw new Error("The host is between two releases.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map(fresh));
  // A copy, because a response that came by a redirect cannot answer a navigation.
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html" } }));
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function activate() {
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  // Other open tabs may still run an earlier release, and need its worker.
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.length <= 1) await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

/** Makes the copy again if the browser has deleted any of it, and says whether it is whole. */
async function isCopyWhole() {
  const cache = await caches.open(CACHE);
  if ((await Promise.all([PAGE, ...FILES].map((file) => cache.match(file)))).every(Boolean))
    return true;
  return install().then(
    () => true,
    () => false,
  );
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
 * @returns {Promise<"gone" | { moved: string } | undefined>}
 */
async function askHost() {
  const response = await fetch(location.href, { cache: "no-store" }).catch(() => null);
  // The new host may not let us read its answer. Then the way there is through the redirect.
  if (!response) return (await keepsRedirecting()) ? { moved: THROUGH_HOST } : undefined;
  await (await caches.open(CACHE)).delete(REDIRECTED_SINCE);
  if (response.redirected) {
    const moved = new URL(".", response.url).href;
    // Any release of this script names its caches so.
    const isOurs = response.ok && (await response.text()).includes("`treblecross ${registration");
    return isOurs && moved !== registration.scope ? { moved } : undefined;
  }
  // Some servers answer every unknown address with their front page.
  const isFrontPage = response.ok && /html/.test(response.headers.get("Content-Type"));
  return isFrontPage || [404, 410].includes(response.status) ? "gone" : undefined;
}

/**
 * A browser keeps a service worker whose script is gone or has moved, which would hide that for good.
 * @param {Client} page
 * @returns {Promise<boolean>} Whether it has left.
 */
async function leaveIfGone(page) {
  const news = await askHost().catch(() => undefined);
  if (news === "gone") {
    await registration.unregister();
    await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
  }
  if (news) page.postMessage(news);
  return news === "gone";
}

/**
 * @param {Client} page
 * @param {boolean} asksHost
 */
async function check(page, asksHost) {
  if (asksHost && (await leaveIfGone(page))) return;
  page.postMessage({ offline: (await isCopyWhole()) ? "ready" : "not-ready" });
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "");
  const file = address === registration.scope ? PAGE : address;
  const cached = (await caches.match(file, { cacheName: CACHE })) ?? (await caches.match(file));
  if (request.url.startsWith(THROUGH_HOST)) return fetch(request).catch(() => cached);
  return cached ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => {
  if (event.data === "swap") skipWaiting();
  else event.waitUntil(check(event.source, event.data === "check"));
});
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
