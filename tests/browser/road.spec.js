// From a loss to a win: the road that Play, the explainer and the missions make together.
import { expectAccessible, playOut, positionOf, winningSquare } from "./support/duels.js";
import { expect, test } from "./support/fixtures.js";
import { legalMoves, solve } from "./support/model.js";

test.use({ viewport: { width: 390, height: 844 } });

/** A beginner, who keeps away from the crosses and otherwise plays the leftmost square. */
const beginner = (position) =>
  [...legalMoves(position, "pro"), ...legalMoves(position, "classic")][0];

test("lose, read why, win the mission, come back, and win unaided", async ({ app, page }) => {
  await app.open("#/play?n=14&vs=perfect");
  await playOut(app, beginner);
  await expect(app.status).toHaveAttribute("data-result", "win2");
  const lost = await positionOf(app);

  const why = app.id("why-lost");
  await expect(why).toHaveAttribute("data-idea", "equal-values");
  await expect(why).toHaveAttribute("data-position", ".".repeat(14));
  const square = Number(await why.getAttribute("data-square"));
  expect(solve(".".repeat(14), "classic").winning).toContain(square);
  await expect(why.getByRole("img").locator(".run-length")).toHaveText(["14", "4", "5"]);
  const words = await why.getByTestId("coach").textContent();
  expect(words).toMatch(`Square ${square} wins, not your 1: it leaves runs of 4 and 5`);
  expect(words.match(/\.( |$)/g)).toHaveLength(2);
  expect(words).not.toMatch(/nim|⊕|binary/i);
  await expect(app.id("play-from-slip")).toBeInViewport({ ratio: 1 });

  await app.id("train").click();
  await expect(page.getByRole("heading", { name: "The napkin" })).toBeVisible();
  // The way back is in the link.
  await page.reload();
  await playOut(app, winningSquare);
  await expect(app.id("next-mission")).toHaveText("Back to your game");
  await app.id("next-mission").click();

  await expect(app.id("play-from-slip")).toBeInViewport();
  expect(await positionOf(app)).toBe(lost);
  await app.id("play-from-slip").click();
  await expect(why).toHaveCount(0);
  await expect(page.locator("[data-winning], [data-after], [data-run]")).toHaveCount(0);
  await playOut(app, winningSquare);
  await expect(app.status).toHaveAttribute("data-result", "win1");
  await expect(app.id("helped-win")).toHaveCount(0);
});

test("the picture of a long board keeps to the screen, and is accessible", async ({
  app,
  page,
}) => {
  await app.open("#/play?n=301&moves=151,1,152,150&vs=perfect&lang=es");
  await expect(app.id("why-lost")).toHaveAttribute("data-idea", "triple");
  await expect(app.id("why-lost")).toHaveAttribute("data-square", "301");
  await expect(app.id("why-lost").locator(".wins")).toHaveText("301");
  await expectAccessible(page);
});
