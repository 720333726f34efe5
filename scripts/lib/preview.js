// Draws assets/site/preview.png, the picture of a link in a chat, from the site in dist/:
// CHROMIUM=$(command -v chromium) node scripts/lib/preview.js
import { chromium } from "@playwright/test";

import { launchOptions } from "../../tests/browser/support/chromium.js";
import { ROOT, serve } from "../../tests/browser/support/server.js";

const LAYOUT = `
  body { max-width: none; padding: 0; }
  #app { display: none; }
  .preview { display: grid; grid-template: 1fr auto / 330px 1fr; gap: 36px 48px; align-items: center;
    width: 1200px; height: 630px; padding: 48px 64px 64px; }
  .preview .dr-no { --face: 330px; }
  .preview .dr-no > p { display: none; }
  .preview .brand { font-size: 104px; line-height: 1.1; white-space: nowrap; }
  .preview .brand span { border-width: 4px; padding: 0 10px; font-size: 30px; translate: 6px -22px; }
  .preview .line { margin-top: 16px; font: italic 42px/1.25 var(--serif); white-space: pre; }
  .preview > :last-child { grid-column: span 2; }`;

const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions)]);
const page = await browser.newPage({
  viewport: { width: 1200, height: 630 },
  bypassCSP: true,
  reducedMotion: "reduce",
});
await page.goto(`${site.url}#/play?n=11&moves=2,7,9,8&vs=perfect&lang=en&theme=dark`);
await page.locator("[data-testid=dr-no][data-mood=gloating]").waitFor();
await page.addStyleTag({ content: LAYOUT });
await page.evaluate(() => {
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const find = (selector) => document.querySelector(selector);
  const line = make(
    "p",
    { className: "line" },
    "Three crosses in a row, Mr Bond.\nCan you beat Dr. No?",
  );
  const title = make("div", {}, find(".brand"), line);
  document.body.append(
    make("div", { className: "preview" }, find("[data-testid=dr-no]"), title, find(".board-frame")),
  );
});
await page.screenshot({ path: `${ROOT}/assets/site/preview.png` });
await browser.close();
site.close();
