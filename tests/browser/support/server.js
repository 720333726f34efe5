// A plain file server, which keeps the site under a sub-path as many hosts do.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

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

/** Serves `site.folder`, which may be changed, at `site.url`. */
export async function serve(folder = DIST) {
  const site = { folder };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://site").pathname.replace(/\/$/, "/index.html");
    try {
      if (!path.startsWith(BASE)) throw new Error("outside the site");
      const body = await readFile(join(site.folder, path.slice(BASE.length)));
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}
