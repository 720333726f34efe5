/* global wasm_bindgen */
importScripts("./worker.js");
// The page cannot see a rejected promise. It takes any message that is not a reply as a failure.
wasm_bindgen({ module_or_path: "./worker_bg.wasm" }).catch(() => postMessage(null));
