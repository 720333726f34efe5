// The solvers, natively and in the page's workers, beside the plain recurrence and ogsolve.
// `NIM_PARTS="periods start"` runs only those of the parts that are named at the end.
import { strict as assert } from "node:assert";
import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";

import { isOnPath, median, onStage, round } from "./stage.js";

/** The quadratic methods would take 64 times as long at 2^20 as at 2^17. */
const LAST_QUADRATIC = 2 ** 17;

const CORES = availableParallelism();

/** The peer's methods. `OGSOLVE_METHODS=rc` saves some minutes. */
const METHODS = (process.env.OGSOLVE_METHODS ?? "rc rcs rc2 rc2s").split(" ");

function bench(...words) {
  const cargo = ["bench", "--quiet", "--no-default-features", "--bench", "solver", "--"];
  return execFileSync("cargo", [...cargo, ...words.map(String)], { encoding: "utf8" }).trim();
}

function native(method, last, threads = 1, ...code) {
  const [seconds, value, name] = bench(method, last, threads, ...code).split(" ");
  return { name: `native (${name}), threads: ${threads}`, seconds: Number(seconds), value };
}

function ogsolve(method, code, heap) {
  const started = performance.now();
  const output = execFileSync("ogsolve", [code, "-n", String(heap), "-m", method], {
    encoding: "utf8",
  });
  return {
    name: `ogsolve -m ${method}`,
    seconds: (performance.now() - started) / 1000,
    value: output.match(/nimber of \d+: (\d+)/)[1],
  };
}

/** From following the link to the last value, with the plot and the storage at work. */
async function inPage(page, boards, cores) {
  const seconds = await page.evaluate(
    async ([boards, cores]) => {
      const started = performance.now();
      location.hash = `#/nim?upto=${boards}&cores=${cores}`;
      return ((await window.until(`[data-state=done][data-done="${boards}"]`)) - started) / 1000;
    },
    [boards, cores],
  );
  return { name: `Chromium, workers: ${cores}`, seconds, value: await lookUp(page, boards) };
}

/** From the moment that the worker listens to the end of the run of another game. */
async function octalInPage(page, keys, heap) {
  const seconds = await page.evaluate(async (keys) => {
    let started;
    window.Worker = class extends Worker {
      postMessage(...request) {
        started ??= performance.now();
        super.postMessage(...request);
      }
    };
    location.hash = `#/nim?${keys}`;
    return ((await window.until("[data-testid=nim-progress][data-state=done]")) - started) / 1000;
  }, keys);
  return { name: "Chromium", seconds, value: await lookUp(page, heap) };
}

async function lookUp(page, number) {
  await page.getByTestId("lookup-input").fill(String(number));
  await page.getByTestId("lookup").click();
  return page.getByTestId("looked-up").getAttribute("data-value");
}

/** The median of each of the results of `run`. They take turns, since the machine's speed wanders. */
async function thrice(run) {
  const runs = [await run(), await run(), await run()];
  return runs[0].map((first, i) => ({
    ...first,
    seconds: median(runs.map((run) => run[i].seconds)),
  }));
}

/** Prints how many times as fast each of the `rows` is as the best of each of its `baselines`. */
function compare(title, rows, baselines) {
  assert.equal(new Set(rows.map(({ value }) => value)).size, 1, "the solvers disagree");
  const times = (others, { seconds }) =>
    others.length > 0 ? round(Math.min(...others.map((other) => other.seconds)) / seconds) : "";
  const line = (row) => [
    ["name", row.name],
    ["seconds", round(row.seconds)],
    ...Object.entries(baselines(row)).map(([name, others]) => [name, times(others, row)]),
  ];
  console.log(`\n${title}: how many times as fast`);
  console.table(rows.map((row) => Object.fromEntries(line(row))));
}

const peers = (methods, code, heap) =>
  isOnPath("ogsolve") ? methods.map((method) => ogsolve(method, code, heap)) : [];

async function treblecross(withPage, boards) {
  const methods = [...(boards <= LAST_QUADRATIC ? ["naive"] : []), ...METHODS];
  const others = peers(methods, "0.007", boards + 2);
  const plain = boards <= LAST_QUADRATIC ? [native("plain", boards)] : [];
  const ours = [];
  for (const run of [
    (cores) => native("tuned", boards, cores),
    (cores) => withPage("#/play", (page) => inPage(page, boards, cores)),
  ]) {
    const [one, all] = await thrice(async () => [await run(1), await run(CORES)]);
    ours.push(one, { ...all, one });
  }
  compare(`2^${Math.log2(boards)} boards`, [...plain, ...others, ...ours], ({ one }) => ({
    "as the best ogsolve": others,
    "as plain": plain,
    "as on one core": one ? [one] : [],
  }));
}

/** The game `code` up to `heap`. Without `upto` in its `keys`, the page has to stop there itself. */
async function octal(withPage, code, heap, keys) {
  const isBrief = heap < 2 ** 20;
  const others = isBrief
    ? await thrice(() => peers(METHODS, code, heap))
    : peers(METHODS, code, heap);
  const ours = await thrice(async () => [
    native("tuned", heap, 1, code),
    native("tuned", heap, CORES, code),
    await withPage("#/play", (page) => octalInPage(page, `game=${code}${keys}`, heap)),
  ]);
  compare(`${code} to heap ${heap}`, [...others, ...ours], () => ({
    "as the best ogsolve": others,
    "as native": ours.slice(0, 1),
  }));
}

const PARTS = {
  async periods(withPage) {
    await octal(withPage, "0.127", 93_166, "");
    await octal(withPage, "0.16", 509_621, "");
  },
  officers: (withPage) => octal(withPage, "0.6", 2 ** 20, "&upto=2^20"),
  async codes() {
    const codes = Object.entries({ 0.007: 2, 0.04: 3, 0.11337: 0 });
    const rows = await thrice(() =>
      codes.map(([code, shift]) => ({
        ...native("tuned", 2 ** 20 + shift, CORES, code),
        name: code,
      })),
    );
    compare("2^20 boards, by each code", rows, () => ({ "as 0.007": rows.slice(0, 1) }));
  },
  rate() {
    const [near, far] = [23, 24].map((power) => native("tuned", 2 ** power, 1, "0.6").seconds);
    console.log(
      `\nOfficers from 2^23 to 2^24: ${Math.round(2 ** 23 / (far - near))} values a second`,
    );
  },
  start: (withPage) => treblecross(withPage, 2 ** 17),
  far: (withPage) => treblecross(withPage, 2 ** 20),
  share() {
    console.log("\nAfter 2^20 boards, with the workers taking turns on one core");
    console.log(bench("share", 2 ** 20));
  },
};

const parts = process.env.NIM_PARTS?.split(" ") ?? Object.keys(PARTS);
assert.ok(
  parts.every((part) => part in PARTS),
  `NIM_PARTS takes some of: ${Object.keys(PARTS).join(" ")}`,
);
await onStage(async (withPage) => {
  for (const part of parts) await PARTS[part](withPage);
});
