// Keeps the offline copy, and tells the app of a new release, a new address, or a site that is gone.

// A debug build has none.
const SERVICE_WORKER = document.querySelector("meta[name=offline]").content;
const RELEASE = document.querySelector("meta[name=pieces]").dataset.folder;
const { dataset: facts } = document.documentElement;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

const offerUpdate = () => dispatchEvent(new Event("treblecross:update-ready"));

function update() {
  // Another tab may have swapped the new release in already. Then a reload is all it takes.
  if (!registration?.waiting) return location.reload();
  registration.waiting.addEventListener("statechange", ({ target }) => {
    if (target.state === "activated") location.reload();
  });
  registration.waiting.postMessage("swap");
}

/** A piece that the host no longer has may have gone with its release. */
async function lookForSuccessor() {
  const page = await (await fetch("./", { cache: "no-store" })).text();
  if (page.includes("app_bg.wasm") && !page.includes(RELEASE)) offerUpdate();
}

function watchForReleases() {
  const offerIfWaiting = () => registration.waiting && registration.active && offerUpdate();
  const follow = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", follow);
  follow();
  offerIfWaiting();
  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || !navigator.onLine) return;
    registration.update().catch(() => {});
    registration.active?.postMessage("check");
  });
}

/** Whether the person has games, progress or computed values here, which only the app can reach. */
async function hasStored() {
  const isTheirs = (name) => /^treblecross(?!\.(language|table-seen)$)/.test(name);
  const databases = (await indexedDB.databases?.()) ?? [];
  return [...Object.keys(localStorage), ...databases.map(({ name }) => name)].some(isTheirs);
}

const removeCopy = () => navigator.serviceWorker.controller?.postMessage("leave");

/** @param {MessageEvent<"left" | { offline: string } | { host: string, moved?: string }>} event */
async function hear({ data }) {
  if (data === "left") return location.reload();
  if (data.host === "gone" && !(await hasStored().catch(() => true))) return removeCopy();
  Object.assign(facts, data);
  dispatchEvent(new Event("treblecross:news"));
}

async function keepOffline() {
  const { serviceWorker } = navigator;
  serviceWorker.addEventListener("message", hear);
  const isKept =
    serviceWorker.controller?.scriptURL === new URL(SERVICE_WORKER, location.href).href;
  // This page came from the cache, so the site may have gone or moved since.
  if (isKept) serviceWorker.controller.postMessage("check");
  // The first page's download comes before the offline copy's.
  await new Promise((shown) => addEventListener("treblecross:shown", shown));
  // A widget is a guest on another's page, and leaves nothing behind.
  if ("embedded" in facts) return;
  if (!isKept) facts.offline = "not-ready";
  registration = await (isKept ? serviceWorker.ready : serviceWorker.register(SERVICE_WORKER));
  watchForReleases();
  if (!isKept) (await serviceWorker.ready).active.postMessage("check");
}

addEventListener("treblecross:update", update);
addEventListener("treblecross:remove-copy", removeCopy);
addEventListener("treblecross:piece-gone", () => lookForSuccessor().catch(() => {}));
// Without HTTPS there is no service worker, and the app works all the same.
if (SERVICE_WORKER) keepOffline().catch(() => {});
