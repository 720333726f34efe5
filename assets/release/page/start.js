// Starts the app, and speaks for it when it cannot run.

const MODULE = document.querySelector("link[rel=preload][href$='app_bg.wasm']").href;
// In a frame with `sandbox` and without `allow-same-origin`, even our own files are another origin's.
const IS_SANDBOXED = origin === "null";

const notice = document.getElementById("notice");
/** @param {string} id */
const byId = (id) => notice.querySelector(`#${id}`);

/**
 * Replaces the page with a message.
 * @param {string} template The id of the message's template.
 * @param {string} [address] Where its links lead: in a new tab if they say so, and else by a reload.
 */
function fail(template, address = location.href) {
  if (byId("failure").hasChildNodes()) return;
  byId("failure").append(byId(template).content.cloneNode(true));
  for (const link of byId("failure").querySelectorAll("a")) {
    link.href = address;
    // The frame may forbid new tabs too, so the address is there to be read.
    if (link.target) link.textContent = address;
    else
      link.addEventListener("click", (event) => {
        event.preventDefault();
        history.replaceState(null, "", address);
        location.reload();
      });
  }
  document.getElementById("app").hidden = byId("loading").hidden = true;
  document.body.append(notice);
}

function crash() {
  // Another page might crash again as it opens. A widget has no other page.
  const stays = "embedded" in document.documentElement.dataset || /^#\/play\b/.test(location.hash);
  fail("crashed", stays ? location.href : new URL("#/play", location.href).href);
}

/** @param {Response} response A host may send its error page with any status. */
const isModule = (response) => response.ok && !/html/.test(response.headers.get("Content-Type"));

/** The splitter's loader streams each piece, which browsers refuse from a host that mistypes it. */
function acceptAnyType() {
  const stream = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (download, imports) => {
    if (!imports.__wasm_split) return stream(download, imports);
    const response = await download;
    if (!isModule(response)) dispatchEvent(new Event("treblecross:piece-gone"));
    return WebAssembly.instantiate(await response.arrayBuffer(), imports);
  };
}

/** A sandboxed frame can start a worker only from a script that it has made itself. */
function relayWorker() {
  const meta = document.querySelector("meta[name=worker]");
  const loader = JSON.stringify(new URL(meta.content, location.href));
  const relay = new Blob([`importScripts((self.loader = ${loader}))`], { type: "text/javascript" });
  meta.content = URL.createObjectURL(relay);
}

async function start() {
  if (typeof WebAssembly !== "object") return fail("no-wasm");
  addEventListener("treblecross:crash", crash);
  // Running out of memory traps without a panic.
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash());
  addEventListener("treblecross:shown", () => byId("failure").hasChildNodes() || notice.remove());
  acceptAnyType();
  if (IS_SANDBOXED) relayWorker();
  let response;
  try {
    // Safari uses the preloaded module only for a request of this very kind.
    const download = fetch(MODULE, IS_SANDBOXED ? {} : { mode: "no-cors", credentials: "include" });
    const [app] = await Promise.all([import(new URL("app.js", MODULE)), download]);
    response = await download;
    await app.default({ module_or_path: response });
  } catch (error) {
    if (response && isModule(response) && error instanceof WebAssembly.CompileError)
      fail("too-old");
    else if (IS_SANDBOXED) fail("sandboxed", location.href.replace(/\bembed=[^&]*&?/, ""));
    else fail("not-loaded");
  }
}

start();
