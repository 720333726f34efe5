// A browser's "Translate this page": the same steps must end in the same words as without it.
import { App, expect, test } from "./support/fixtures.js";

/** Runs in the page. As translators do, it puts its own nodes in the place of texts, now and later. */
function translate(browser) {
  window.translated = new WeakSet();
  const pass = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      const isLeftAlone = node.parentElement.closest("textarea, svg, [translate=no]");
      if (!node.data.trim() || isLeftAlone || window.translated.has(node)) continue;
      const copy = new Text(node.data);
      window.translated.add(copy);
      const [outer, inner] = [0, 1].map(() => document.createElement("font"));
      outer.appendChild(inner).append(copy);
      node.replaceWith(browser === "Chrome" ? outer : copy);
    }
  };
  pass();
  new MutationObserver(pass).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}

const STEPS = {
  "#/play?n=14&nim=1&vs=human": async (app) => {
    await app.play(4, 9, 11, 10);
    await app.id("undo").click();
    await app.play(12, 10);
  },
  "#/puzzle?from=.......X&to=win": (app) => app.id("hint").click(),
  "#/missions": (app) => app.follow("#/missions?m=8"),
  "#/learn": (app) => app.page.locator('[data-step="1"] [data-square="3"]').first().click(),
  "#/table?n=13": async (app) => {
    await app.enter("trasto-input", "100");
    await expect(app.cell(100, "games")).toHaveAttribute("data-exact");
  },
  "#/nim?upto=100": async (app) => {
    await app.reaches(100);
    await app.enter("lookup-input", "13");
    await app.enter("lookup-input", "24");
  },
  "#/judge": async (app) => {
    await app.paste(".....\n......");
    await app.id("download-output").waitFor();
    await app.paste("..X....\n.......\n...");
  },
};

const NEVER_TRANSLATED =
  "[data-square], [data-n][data-row], [data-testid=batch-output], code, math";

const CASES = Object.entries(STEPS).flatMap((it) => ["Chrome", "Safari"].map((by) => [...it, by]));

for (const [link, steps, translator] of CASES) {
  test(`every text at ${link} follows, though ${translator} translates it`, async ({
    app,
    page,
    browser,
  }) => {
    const plain = new App(await browser.newPage(), app.url);
    for (const one of [app, plain]) {
      // Dr. No picks his moves and his lines by chance.
      await one.page.addInitScript(() => (Math.random = () => 0.5));
      await one.open(link);
      await expect(one.id("coming")).toHaveCount(0);
      if (one === app) await page.evaluate(translate, translator);
      await steps(one);
      // This changes every text at once.
      await one.page.getByRole("button", { name: "Español" }).click();
    }
    // Speeds differ from run to run.
    const words = ({ page }) =>
      page.locator("#app").evaluate((root) => {
        const copy = root.cloneNode(true);
        for (const part of copy.querySelectorAll("[data-testid=nim-progress]")) part.remove();
        return copy.textContent.replace(/\s+/g, " ");
      });
    await expect(async () => expect(await words(app)).toBe(await words(plain))).toPass({
      timeout: 20_000,
    });
    const isTranslated = (link) =>
      window.translated.has(link.querySelector("font font")?.firstChild ?? link.firstChild);
    expect(await page.locator("nav a").first().evaluate(isTranslated)).toBe(true);
    await expect(page.locator(NEVER_TRANSLATED).locator("font")).toHaveCount(0);
    await plain.page.close();
  });
}
