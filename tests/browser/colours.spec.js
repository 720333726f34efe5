// Colours that the person, or their browser, forces on the page.
import { expect, test } from "./support/fixtures.js";

test("forced colours keep the puzzle's shading, and its crosses", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await app.open("#/puzzle?day=2026-11-05");
  const first = (state) => app.id("board").locator(`[data-state=${state}]`).first();
  await expect(first("blocked")).toHaveCSS("background-image", /gradient/);
  await expect(first("free")).toHaveCSS("background-image", "none");
  const { middle, edge } = await brightness(first("cross").locator("b"));
  expect(edge - middle).toBeGreaterThan(200);
});

/** How bright the middle of `element` is on screen, and a point near its edge, from 0 to 255. */
async function brightness(element) {
  const png = (await element.screenshot({ animations: "disabled" })).toString("base64");
  return element.evaluate(async (_, png) => {
    const bytes = Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const green = (x) => canvas.getImageData(x, image.height / 2, 1, 1).data[1];
    return { middle: green(image.width / 2), edge: green(6) };
  }, png);
}

test("a browser's own dark mode keeps a cross bright, and a QR code on white", async ({
  app,
  page,
}) => {
  const device = await page.context().newCDPSession(page);
  for (const colorScheme of ["light", "dark"]) {
    await app.open("#/play?n=14&moves=4,9&theme=light");
    await device.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    await page.emulateMedia({ colorScheme });
    const { middle, edge } = await brightness(app.square(4).locator("b"));
    expect(Math.abs(middle - edge), colorScheme).toBeGreaterThan(160);
    await app.follow("#/missions?theme=light");
    await app.id("carry-progress").click();
    expect((await brightness(app.id("qr-code"))).edge, colorScheme).toBeGreaterThan(200);
  }
  await expect(page.locator("meta[name=darkreader-lock]")).toHaveCount(1);
});
