// What the benchmarks share: the release site in one Chromium, and some arithmetic.
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";

import { chromium } from "@playwright/test";

import { launchOptions } from "../tests/browser/support/chromium.js";
import { serve } from "../tests/browser/support/server.js";

export const isOnPath = (program) => !spawnSync(program, ["--version"]).error;
export const quantile = (numbers, share) =>
  numbers.toSorted((a, b) => a - b)[Math.floor(share * (numbers.length - 1))];
export const median = (numbers) => quantile(numbers, 0.5);
export const round = (number) => Number(number.toPrecision(3));

/** Another build's `dist/`, to run beside this one. */
export const baselineFolder = () => process.env.TREBLECROSS_BASELINE;

/** Prints what the figures are measured on. */
export function describe(browser) {
  console.log(`\nChromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
}

/** Makes every worker of the context tell the page its module's size, with each reply. */
async function watchMemory(context) {
  const prelude = () => {
    const [instantiate, post, channel] = [
      WebAssembly.instantiateStreaming,
      self.postMessage,
      new BroadcastChannel("memory"),
    ];
    WebAssembly.instantiateStreaming = async (...source) => {
      const result = await instantiate(...source);
      self.postMessage = (reply) => (
        channel.postMessage(result.instance.exports.memory.buffer.byteLength),
        post(reply)
      );
      return result;
    };
  };
  await context.route("**/worker_loader.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${prelude})();${await response.text()}` });
  });
  await context.addInitScript(
    () => (new BroadcastChannel("memory").onmessage = ({ data }) => (window.workerBytes = data)),
  );
}

/** Runs in the page: `until(selector)` gives the time at which something first matches. */
function addUntil() {
  window.until = (selector) =>
    new Promise((done) => {
      const check = () =>
        document.querySelector(selector) && (observer.disconnect(), done(performance.now()));
      const observer = new MutationObserver(check);
      observer.observe(document, { subtree: true, attributes: true, childList: true });
      check();
    });
}

/**
 * Calls `measure` with a function that runs something on a fresh page of the app, with nothing
 * stored. The app is the one in `folder`, or else today's. Watching `memory` slows a worker's start.
 */
export async function onStage(measure, { folder, memory = false } = {}) {
  const [site, browser] = await Promise.all([serve(folder), chromium.launch(launchOptions)]);
  describe(browser);
  await measure(async (fragment, use) => {
    const context = await browser.newContext({ serviceWorkers: "block" });
    if (memory) await watchMemory(context);
    await context.addInitScript(addUntil);
    const page = await context.newPage();
    await page.goto(site.url + fragment);
    await page.getByRole("navigation").waitFor();
    // As long as a person takes to reach for a button.
    await page.waitForTimeout(500);
    const result = await use(page);
    await context.close();
    return result;
  });
  await browser.close();
  site.close();
}
