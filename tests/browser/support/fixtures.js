import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { test as base, expect } from "@playwright/test";

import { serve } from "./server.js";

export { expect };

/** A page of the app, through its hooks. */
export class App {
  constructor(page, url) {
    Object.assign(this, { page, url });
    this.status = this.id("status");
    this.alerts = page.getByRole("alert").filter({ hasText: /\S/ });
  }

  id = (name) => this.page.getByTestId(name);
  square = (number, board = this.id("board")) => board.locator(`[data-square="${number}"]`);
  cell = (n, row) => this.page.locator(`[data-n="${n}"][data-row="${row}"]`);
  keys = () =>
    this.page.evaluate(() => Object.fromEntries(new URLSearchParams(location.hash.split("?")[1])));
  values = (locator, name) =>
    locator.evaluateAll((all, name) => all.map((one) => one.getAttribute(name)), name);
  squares = async (selector) =>
    (await this.values(this.id("board").locator(selector), "data-square")).map(Number);
  crosses = () => this.squares("[data-state=cross]");

  /** Loads the page afresh. */
  async load(fragment) {
    await this.page.goto("about:blank");
    await this.page.goto(this.url + fragment);
  }

  /** Also waits for the menu, which a widget lacks. */
  async open(fragment = "") {
    await this.load(fragment);
    await this.page.getByRole("navigation").waitFor();
  }

  /** Changes the fragment of the open page. */
  follow(fragment) {
    return this.page.evaluate(async (fragment) => {
      const before = location.hash;
      location.hash = fragment;
      if (location.hash !== before)
        await new Promise((done) => addEventListener("hashchange", done, { once: true }));
    }, fragment);
  }

  /** Goes to a page by the menu. */
  async menu(name) {
    await this.page.locator(`[data-nav=${name}]`).click();
    await this.page.locator(`main[data-page=${name}]`).waitFor();
  }

  async play(...squares) {
    for (const number of squares) await this.square(number).click();
  }

  async enter(hook, text) {
    await this.id(hook).fill(text);
    await this.id(hook).press("Enter");
  }

  async paste(text) {
    // `fill` types, which takes minutes for a megabyte.
    await this.id("position-input").evaluate((area, text) => (area.value = text), text);
    await this.id("position-load").click();
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return readFile(await download.path(), "utf8");
  }

  reaches(done) {
    return expect(this.page.locator(`[data-state=done][data-done="${done}"]`)).toBeVisible({
      timeout: 100_000,
    });
  }
}

export const test = base.extend({
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },

  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "treblecross-"));
    await use(folder);
    await rm(folder, { recursive: true });
  },

  /** The errors that a test causes on purpose. Any other fails it. */
  expectedErrors: [null, { option: true }],

  app: async ({ context, page, site, expectedErrors }, use) => {
    const faults = [];
    const report = (text) => expectedErrors?.test(text) || faults.push(text);
    context.on("console", (message) => message.type() === "error" && report(message.text()));
    context.on("weberror", (event) => report(String(event.error())));
    context.on("request", (request) => {
      const isOurs = /^(blob:)?http:\/\/127\.0\.0\.1:|^blob:null\/|^http:\/\/plain\.test:/.test(
        request.url(),
      );
      if (!isOurs) faults.push(`a request for ${request.url()}`);
    });
    await use(new App(page, site.url));
    expect(faults).toEqual([]);
  },
});
