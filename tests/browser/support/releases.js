// Deploys, and the service worker.
import { cp, readFile, readdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { expect } from "@playwright/test";

import { DIST } from "./server.js";

export const releaseIn = async (folder) =>
  (await readdir(folder)).find((name) => name.startsWith("r-"));

/** Makes `site` serve the same build as the release `r-next`, from `folder`. Returns the old name. */
export async function deployNext(site, folder) {
  await cp(DIST, folder, { recursive: true });
  const old = await releaseIn(folder);
  await rename(join(folder, old), join(folder, "r-next"));
  for (const file of ["index.html", "sw.js"].map((name) => join(folder, name))) {
    await writeFile(file, (await readFile(file, "utf8")).replaceAll(old, "r-next"));
  }
  site.folder = folder;
  return old;
}

export const releasesUsedBy = (page) =>
  page.evaluate(() => [
    ...new Set(
      performance
        .getEntriesByType("resource")
        .flatMap(({ name }) => name.match(/r-\w+(?=\/)/) ?? []),
    ),
  ]);

export const installed = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
