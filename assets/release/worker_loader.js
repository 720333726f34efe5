// Starts a worker: NAME_loader.js runs NAME.js and NAME_bg.wasm. Until the module speaks, the page
// hears "loading" as bytes arrive, "unsupported" if the browser cannot run it, or null if it is lost.

/* global wasm_bindgen */

// In a sandboxed frame, the script that imports this one says where it is.
const program = (self.loader ?? location.pathname).replace(/_loader\.js$/, "");

/**
 * Reads a download to its end, so that the page can tell a slow one from a dead one.
 * @param {Response} response
 */
async function follow(response) {
  const reader = response.body.getReader();
  while (!(await reader.read()).done) postMessage("loading");
}

/**
 * Whether this is WebAssembly at all: a host may send its error page with any status.
 * @param {Response} response
 */
async function isModule(response) {
  return (await response.text()).startsWith("\0asm");
}

async function start() {
  postMessage("loading");
  const download = fetch(`${program}_bg.wasm`);
  importScripts(`${program}.js`);
  postMessage("loading");
  const response = await download;
  if (!response.ok) return postMessage(null);
  const copy = response.clone();
  await follow(response.clone());
  try {
    await wasm_bindgen({ module_or_path: response });
  } catch (error) {
    const isRefused = error instanceof WebAssembly.CompileError && (await isModule(copy));
    postMessage(isRefused ? "unsupported" : null);
  }
}

start().catch(() => postMessage(null));
