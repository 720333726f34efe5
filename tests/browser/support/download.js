// What a page downloads before the first move.
import { join } from "node:path";

import { compressed } from "./server.js";

/** The selectors of what a person presses first at `link`, and of what then appears. */
export const firstMove = (link) =>
  link.startsWith("#/table")
    ? { control: "[data-testid=trasto-compute]", answer: '[data-n="13"][data-value="41"]' }
    : { control: "[data-square][data-state=free]", answer: "[data-square][data-mark=last]" };

/** Notes the files that `page` asks for from now on. A worker is not waited for, so it is left out. */
export function firstDownload(page, url) {
  const files = new Set(["icon.svg", "manifest.webmanifest"]);
  page.on("request", (request) => files.add(request.url().slice(url.length) || "index.html"));
  return {
    async weigh(folder) {
      const names = [...files].filter((name) => !name.includes("/worker"));
      const total = async (encoding) => {
        let bytes = 0;
        for (const name of names) bytes += (await compressed(join(folder, name), encoding)).length;
        return bytes;
      };
      return { names, brotli: await total("br"), gzip: await total("gzip") };
    },
  };
}
