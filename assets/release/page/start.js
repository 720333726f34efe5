// Starts the app, and speaks for it when it cannot run.

const { href: MODULE, dataset: expected } = document.querySelector("link[href$='app_bg.wasm']");
// In a frame with `sandbox` and without `allow-same-origin`, even our own files are another origin's.
const IS_SANDBOXED = origin === "null";

const notice = document.getElementById("notice");
/** @param {string} id */
const byId = (id) => notice.querySelector(`#${id}`);

/**
 * Replaces the page with a message.
 * @param {string} template The id of the message's template.
 * @param {string} [address] Where its links lead: in a new tab if they say so, and else by first.js.
 */
function fail(template, address = location.href) {
  if (byId("failure").hasChildNodes()) return;
  byId("failure").append(byId(template).content.cloneNode(true));
  for (const link of byId("failure").querySelectorAll("a")) {
    link.href = address;
    // The frame may forbid new tabs too, so the address is there to be read.
    if (link.target) link.textContent = address;
  }
  document.getElementById("app").hidden = byId("loading").hidden = true;
  document.body.append(notice);
}

function crash() {
  // Another page might crash again as it opens. A widget has no other page.
  const stays = "embedded" in document.documentElement.dataset || /^#\/play\b/.test(location.hash);
  fail("crashed", stays ? location.href : new URL("#/play", location.href).href);
}

/** @param {Response} [response] A host may send its error page, or half a file, with any status. */
const isWhole = async (response) =>
  (await response?.blob().catch(() => {}))?.size === Number(expected.bytes);

/** A sandboxed frame can start a worker only from a script that it has made itself. */
function relayWorker() {
  const meta = document.querySelector("meta[name=worker]");
  const loader = JSON.stringify(new URL(meta.content, location.href));
  const relay = new Blob([`importScripts((self.loader = ${loader}))`], { type: "text/javascript" });
  meta.content = URL.createObjectURL(relay);
}

async function start() {
  notice.dataset.started = "";
  if (typeof WebAssembly !== "object") return fail("no-wasm");
  addEventListener("treblecross:crash", crash);
  // Running out of memory traps without a panic.
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash());
  addEventListener("treblecross:shown", () => byId("failure").hasChildNodes() || notice.remove());
  if (IS_SANDBOXED) relayWorker();
  let response;
  try {
    // Safari uses the preloaded module only for a request of this very kind.
    const download = fetch(MODULE, IS_SANDBOXED ? {} : { mode: "no-cors", credentials: "include" });
    const [app] = await Promise.all([import(new URL("app.js", MODULE)), download]);
    response = await download;
    await app.default({ module_or_path: response.clone() });
  } catch (error) {
    if (error instanceof WebAssembly.CompileError && (await isWhole(response))) fail("too-old");
    else if (IS_SANDBOXED) fail("sandboxed", location.href.replace(/\bembed=[^&]*&?/, ""));
    else fail("not-loaded");
  }
}

start();
