// Colours that the person, or their browser, forces on the page.
import { expect, test } from "./support/fixtures.js";

test("forced colours keep the puzzle's shading", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await app.open("#/puzzle?day=2026-11-05");
  const first = (state) => app.id("board").locator(`[data-state=${state}]`).first();
  await expect(first("blocked")).toHaveCSS("background-image", /gradient/);
  await expect(first("free")).toHaveCSS("background-image", "none");
});

test("a browser's own dark mode leaves the light theme as it is", async ({ app, page }) => {
  const device = await page.context().newCDPSession(page);
  for (const link of ["#/play?n=14&moves=4", "#/play?n=14&moves=4&theme=light"]) {
    await app.open(link);
    const pictures = [];
    for (const enabled of [false, true]) {
      await device.send("Emulation.setAutoDarkModeOverride", { enabled });
      await page.emulateMedia({ colorScheme: "light" });
      pictures.push(await app.id("board").screenshot({ animations: "disabled" }));
    }
    expect(pictures[0].equals(pictures[1]), link).toBe(true);
  }
  await expect(page.locator("meta[name=darkreader-lock]")).toHaveCount(1);
});
