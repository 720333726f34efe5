// The `fetch` that the splitter's script is bundled with, and so the way by which each piece comes.

const asked = new Set();

/**
 * @param {URL} url
 * @param {AbortSignal} signal
 */
async function download(url, signal) {
  // What went wrong the first time may be in the browser's cache.
  const cache = asked.has(url.href) ? "reload" : "default";
  asked.add(url.href);
  const response = await globalThis.fetch(url, { cache, signal });
  // A host may send its error page with any status.
  if (!response.ok || /html/.test(response.headers.get("Content-Type")))
    dispatchEvent(new Event("treblecross:piece-gone"));
  // Browsers refuse to stream a module from a host that mistypes it.
  const headers = { "Content-Type": "application/wasm" };
  return new Response(await response.arrayBuffer(), { headers });
}

/**
 * Begins anew whenever the person asks to try again, since a stalled download never fails.
 * @param {URL} url
 */
export async function fetch(url) {
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  addEventListener("treblecross:retry", giveUp);
  try {
    return await download(url, attempt.signal);
  } catch (error) {
    if (!attempt.signal.aborted) throw error;
    return fetch(url);
  } finally {
    removeEventListener("treblecross:retry", giveUp);
  }
}
