// The three main jobs, in the terms that Playwright and Puppeteer share.

/** Plays a game, reads its overlay and computes t(10^7). Each wait fails if it is not met. */
export async function doTheThreeJobs(page, url) {
  const id = (name) => `[data-testid="${name}"]`;
  const see = (selector) => page.waitForSelector(selector, { timeout: 90_000 });
  const press = async (selector) => (await see(selector)).click();

  await page.goto(`${url}#/play?n=6`);
  await press(id("nim-toggle"));
  await see(`${id("nim-total")}[data-value="0"]`);
  await press('[data-square="4"]');
  await see('[data-square="1"][data-winning][data-after="0"]');
  for (const square of [1, 3, 5]) await press(`[data-square="${square}"]`);
  await see(`${id("status")}[data-result="win2"]`);

  await press("[data-nav=table]");
  await press(id("trasto-compute"));
  await see('[data-n="13"][data-row="games"][data-value="41"]');
  await page.$eval(id("trasto-input"), (field) => field.select());
  await page.type(id("trasto-input"), "10^7");
  await press(id("trasto-compute"));
  await see('[data-n="10000000"][data-exact][data-digits="1221235"][data-head="183462322220"]');

  await press("[data-nav=nim]");
  await see(`${id("nim-progress")}[data-state="done"][data-done="10000"]`);
  await see(`${id("losing-board")}[data-board="7866"]`);
}
