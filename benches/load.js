// From asking for the address to the first move, on a slow phone connection with nothing cached,
// beside the last release.
import { chromium } from "@playwright/test";

import { launchOptions } from "../tests/browser/support/chromium.js";
import { firstDownload, firstMove } from "../tests/browser/support/download.js";
import { DIST, serve } from "../tests/browser/support/server.js";
import { baselineFolder, describe, median, round } from "./stage.js";

const RUNS = 5;
const LINKS = ["#/play", "#/puzzle?day=2026-12-26", "#/table"];
const CONNECTION = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 0.75e6 / 8,
};

/**
 * Runs in the page: presses the control as soon as there is one, and times the frame with the answer.
 * @param {{ control: string, answer: string }} move
 */
function moveAtOnce({ control, answer }) {
  window.moved = new Promise((done) => {
    let isPressed = false;
    const look = () => {
      if (isPressed && document.querySelector(answer)) return done(performance.now());
      document.querySelector(control)?.click();
      isPressed = Boolean(document.querySelector(control)) || isPressed;
      requestAnimationFrame(look);
    };
    look();
  });
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {{ url: string, folder: string }} site
 * @param {string} link
 */
async function visit(browser, site, link) {
  // The offline copy is made after the first page shows, and outside the slowed connection.
  const context = await browser.newContext({ serviceWorkers: "block" });
  const page = await context.newPage();
  await page.addInitScript(moveAtOnce, firstMove(link));
  const network = await context.newCDPSession(page);
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", CONNECTION);
  const files = firstDownload(page, site.url);
  await page.goto(site.url + link, { waitUntil: "commit" });
  const seconds = (await page.evaluate(() => window.moved)) / 1000;
  await context.close();
  return { seconds, ...(await files.weigh(site.folder)) };
}

const sites = await Promise.all([DIST, baselineFolder()].filter(Boolean).map((at) => serve(at)));
const browser = await chromium.launch(launchOptions);
describe(browser);
const rows = [];
for (const link of LINKS) {
  for (const [encoding, name] of [
    ["br", "brotli"],
    ["gzip", "gzip"],
  ]) {
    const visits = sites.map(() => []);
    // The server compresses each file when it is first asked for it, so the first run is dropped.
    for (let run = 0; run <= RUNS; run++) {
      for (const [index, site] of sites.entries()) {
        site.encoding = encoding;
        visits[index].push(await visit(browser, site, link));
      }
    }
    const [now, before] = visits.map(([, ...runs]) => ({
      kilobytes: median(runs.map((run) => run[name])) / 1000,
      seconds: median(runs.map((run) => run.seconds)),
    }));
    rows.push({
      link,
      with: name,
      KB: Math.round(now.kilobytes),
      "first move, s": round(now.seconds),
      ...(before && {
        "baseline, KB": Math.round(before.kilobytes),
        "baseline, s": round(before.seconds),
        "time ÷ baseline": round(now.seconds / before.seconds),
      }),
    });
  }
}
console.table(rows);
await browser.close();
for (const site of sites) site.close();
