// A plain file server, which keeps the site under a sub-path as many hosts do.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = join(ROOT, "dist");

const BASE = "/games/treblecross/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

const COMPRESSORS = { br: brotliCompressSync, gzip: gzipSync };
const kept = new Map();

/** A file's bytes in an `encoding`, `br` or `gzip`, as a host would keep them. */
export async function compressed(file, encoding) {
  const key = `${encoding} ${file}`;
  if (!kept.has(key)) kept.set(key, COMPRESSORS[encoding](await readFile(file)));
  return kept.get(key);
}

/**
 * Serves `site.folder` at `site.url`, and lists the paths asked for in `site.requests`. A test may
 * change the folder, set `site.encoding`, or answer first in `site.intercept` by returning true.
 */
export async function serve(folder = DIST) {
  const site = { folder, requests: [], encoding: null, intercept: () => false };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://site");
    site.requests.push(pathname);
    if (site.intercept(pathname, response)) return;
    // Like several popular hosts, it serves a folder's page without adding the slash.
    const path = (`${pathname}/` === BASE ? BASE : pathname).replace(/\/$/, "/index.html");
    try {
      if (!path.startsWith(BASE)) throw new Error("outside the site");
      const file = join(site.folder, path.slice(BASE.length));
      const body = await (site.encoding ? compressed(file, site.encoding) : readFile(file));
      if (site.encoding) response.setHeader("Content-Encoding", site.encoding);
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  // The service worker asks for every file again, for its own cache.
  site.timesLoaded = (file) => {
    const end = site.requests.indexOf(`${BASE}sw.js`);
    const ofThePage = end < 0 ? site.requests : site.requests.slice(0, end);
    return ofThePage.filter((path) => path.endsWith(file)).length;
  };
  site.close = () => server.close().closeAllConnections();
  return site;
}
