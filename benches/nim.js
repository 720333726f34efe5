// The solver, natively and in the page's worker, beside the plain recurrence and ogsolve.
import { strict as assert } from "node:assert";
import { execFileSync } from "node:child_process";

import { isOnPath, median, onStage, round } from "./stage.js";

/** The quadratic methods would take 64 times as long at 2^20 as at 2^17. */
const LAST_QUADRATIC = 2 ** 17;

function native(method, boards) {
  const cargo = [
    "bench",
    "--quiet",
    "--no-default-features",
    "--bench",
    "solver",
    "--",
    method,
    String(boards),
  ];
  const [seconds, value, name] = execFileSync("cargo", cargo, { encoding: "utf8" })
    .trim()
    .split(" ");
  return { name: `ours, native (${name})`, seconds: Number(seconds), value };
}

function ogsolve(method, boards) {
  const started = performance.now();
  const output = execFileSync("ogsolve", ["0.007", "-n", String(boards + 2), "-m", method], {
    encoding: "utf8",
  });
  return {
    name: `ogsolve -m ${method}`,
    seconds: (performance.now() - started) / 1000,
    value: output.match(/nimber of \d+: (\d+)/)[1],
  };
}

/** From following the link to the last value, with the plot and the storage at work. */
async function inPage(page, boards) {
  const seconds = await page.evaluate(async (boards) => {
    const started = performance.now();
    location.hash = `#/nim?upto=${boards}`;
    return ((await window.until(`[data-state=done][data-done="${boards}"]`)) - started) / 1000;
  }, boards);
  await page.getByTestId("lookup-input").fill(String(boards));
  await page.getByTestId("lookup").click();
  const value = (await page.getByTestId("lookup-result").textContent())
    .replaceAll(",", "")
    .match(/value (\d+)/)[1];
  return { name: "ours, worker in Chromium", seconds, value };
}

async function thrice(run) {
  const runs = [await run(), await run(), await run()];
  return { ...runs[0], seconds: median(runs.map(({ seconds }) => seconds)) };
}

await onStage(async (withPage) => {
  for (const boards of [2 ** 17, 2 ** 20]) {
    const methods = [...(boards <= LAST_QUADRATIC ? ["naive"] : []), "rc", "rcs", "rc2", "rc2s"];
    const peers = isOnPath("ogsolve") ? methods.map((method) => ogsolve(method, boards)) : [];
    const plain = boards <= LAST_QUADRATIC ? [native("plain", boards)] : [];
    const ours = [
      await thrice(() => native("tuned", boards)),
      await thrice(() => withPage("#/play", (page) => inPage(page, boards))),
    ];
    const rows = [...plain, ...peers, ...ours];
    assert.equal(new Set(rows.map(({ value }) => value)).size, 1, "the solvers disagree");

    const times = (others, seconds) =>
      others.length > 0 ? round(Math.min(...others.map((other) => other.seconds)) / seconds) : "";
    console.log(`\n2^${Math.log2(boards)} boards: how many times as fast`);
    console.table(
      rows.map(({ name, seconds }) => ({
        name,
        seconds: round(seconds),
        "as the best ogsolve": times(peers, seconds),
        "as plain": times(plain, seconds),
      })),
    );
  }
});
