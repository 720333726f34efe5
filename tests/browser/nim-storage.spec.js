// The stored values, when the browser, another tab or the person interferes.
import { expect, test } from "./support/fixtures.js";
import { expectTheKnownValues, inked, inStore } from "./support/nim.js";

const stored = (page) => inStore(page, (store) => store.getAllKeys());

/** Runs in the page: calls `act` with the store, once, on writing the record `index`. */
function atRecord(index, act) {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (record, key) {
    const request = put.call(this, record, key);
    if (key === index) {
      IDBObjectStore.prototype.put = put;
      act(this);
    }
    return request;
  };
}

/** Runs in the page: stores `count` full records in which every value is 1, which saves a long run. */
async function storeOnes(count) {
  const { target } = await new Promise((done) => (indexedDB.open("treblecross").onsuccess = done));
  const transaction = target.result.transaction("nim-values", "readwrite");
  for (let index = 0; index < count; index++) {
    const { buffer } = new Uint16Array(4 + 2 ** 14 + 4).fill(1);
    new Uint32Array(buffer).set([1, index * 2 ** 14 + 1]);
    let hash = 0xcbf29ce484222325n;
    for (const byte of new Uint8Array(buffer).subarray(0, -8))
      hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
    new DataView(buffer).setBigUint64(buffer.byteLength - 8, hash, true);
    transaction.objectStore("nim-values").put(new Uint8Array(buffer), index);
  }
  await new Promise((done) => (transaction.oncomplete = done));
}

const MISHAPS = {
  "the connection is closed": [1, (store) => store.transaction.db.close()],
  "the database is deleted": [1, () => indexedDB.deleteDatabase("treblecross")],
  "the store is emptied": [1, (store) => store.clear()],
  "one write fails": [1, (store) => store.transaction.abort()],
  "the last write fails": [3, (store) => store.transaction.abort()],
};
for (const [mishap, [index, act]] of Object.entries(MISHAPS)) {
  test(`everything is stored although ${mishap}`, async ({ app, page }) => {
    await page.addInitScript(`(${atRecord})(${index}, ${act})`);
    await app.open("#/nim?upto=40000");
    await app.reaches(40_000);
    await app.enter("nim-input", "2^16");
    await expect(app.id("storage-note")).toHaveText(/kept in this browser up to board 65,536/);
    expect((await stored(page)).filter(Number.isInteger)).toEqual([0, 1, 2, 3]);
  });
}

test("storing goes on after the browser has cleared the site's data", async ({ app, page }) => {
  await app.open("#/nim?upto=50000");
  await expect(app.id("storage-note")).toHaveText(/up to board 50,000/);
  const browser = await page.context().newCDPSession(page);
  const { origin } = new URL(app.url);
  await browser.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(app.id("storage-note")).toHaveText(/No values are stored/);
  await app.enter("nim-input", "2^16");
  await expect(app.id("storage-note")).toHaveText(/up to board 65,536/);
  expect((await stored(page)).filter(Number.isInteger)).toEqual([0, 1, 2, 3]);
});

test("a flipped bit costs only its own record, and no timer paces a resume or an export", async ({
  app,
  page,
}) => {
  await app.open("#/nim?upto=2^17");
  await expect(app.id("storage-note")).toHaveText(/up to board 131,072/);
  await inStore(page, (store) => {
    const request = store.get(0);
    request.onsuccess = () => store.put(request.result.with(100, request.result[100] ^ 1), 0);
    return request;
  });
  await page.addInitScript(() => {
    // As in a tab that has long been hidden.
    const { setTimeout } = window;
    window.setTimeout = (action, delay = 0) => setTimeout(action, delay + 600_000);
    window.requestAnimationFrame = () => 0;
    const put = IDBObjectStore.prototype.put;
    window.written = new Set();
    IDBObjectStore.prototype.put = function (record, key) {
      window.written.add(key);
      return put.call(this, record, key);
    };
  });
  await page.reload();
  await expectTheKnownValues(app);
  await expect
    .poll(() => page.evaluate(() => [...window.written].filter(Number.isInteger)))
    .toEqual([0]);
});

test("the menu leads back to what was computed, and clearing it can be undone", async ({
  app,
  page,
}) => {
  await app.open("#/nim?upto=2^17");
  await expect(app.id("storage-note")).toHaveText(/up to board 131,072/);
  await app.open();
  await page.locator("[data-nav=nim]").click();
  await app.reaches(2 ** 17);
  await app.enter("lookup-input", "65,536");
  await expect(app.id("lookup-result")).toHaveText(/value 320/);

  // Far more is stored than this visit has in memory.
  await app.open("#/nim?upto=25");
  await expect(app.id("nim-farther")).toHaveText(/131,072/);
  await app.id("clear-values").dblclick();
  await expect(app.id("storage-note")).toHaveText(/cleared/);
  expect(await stored(page)).toEqual([]);
  await app.id("undo-clear").click();
  await expect(app.id("storage-note")).toHaveText(/up to board 131,072/);
  await expect(app.id("undo-clear")).toHaveCount(0);
  await app.id("nim-farther").click();
  await expectTheKnownValues(app);
});

test("a pause survives a reload, and + then shows the known values closer", async ({
  app,
  page,
}) => {
  await app.open("#/nim?upto=2^24");
  const [progress, plot] = [app.id("nim-progress"), app.id("nim-plot")];
  await expect(progress).toHaveAttribute("data-done", /\d{5}/);
  await app.id("nim-pause").click();
  const done = await progress.getAttribute("data-done");
  await expect(app.id("storage-note")).toContainText(Number(done).toLocaleString("en"));
  await page.reload();
  await expect(progress).toHaveAttribute("data-done", done);
  await expect(progress).toHaveAttribute("data-state", "paused");

  await app.id("zoom-in").click();
  await expect(plot).not.toHaveAttribute("data-from", "0");
  expect(Number(await plot.getAttribute("data-to"))).toBeLessThan(Number(done));
  await expect.poll(() => inked(plot)).toBeGreaterThan(3000);
  await app.enter("nim-input", "100");
  await app.reaches(100);
  await expect(
    page.getByRole("progressbar").or(app.id("nim-pause")).or(app.id("nim-resume")),
  ).toHaveCount(0);
});

test("a long run asks for lasting storage, and its files go out in pieces or fail aloud", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    Object.assign(window, { asked: 0, largestPiece: 0 });
    if (navigator.storage) navigator.storage.persist = async () => ++window.asked > 0;
    const { arrayBuffer } = Blob.prototype;
    Blob.prototype.arrayBuffer = function () {
      return window.isFull ? Promise.reject(new Error("no room")) : arrayBuffer.call(this);
    };
    window.Blob = class extends Blob {
      constructor(parts, options) {
        super(parts, options);
        const bytes = parts.reduce((sum, part) => sum + (part.byteLength ?? 0), 0);
        window.largestPiece = Math.max(window.largestPiece, bytes);
      }
    };
  });
  await app.open("#/nim");
  await expect(app.id("storage-note")).toHaveText(/up to board 10,000/);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await page.evaluate(storeOnes, 64);
  await app.enter("nim-input", "2^20");
  await app.reaches(2 ** 20);
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
  await expect(app.id("export-note")).toHaveText(/1,048,577 rows.*holds 1,048,576/);

  await page.evaluate(() => (window.isFull = true));
  await app.id("download-csv").click();
  await expect(app.alerts).toHaveText(/could not save/);
  await page.evaluate(() => (window.isFull = false));
  expect(await app.download(app.id("download-csv"))).toMatch(/\n1048576,1\n$/);
  await expect(app.alerts).toHaveCount(0);
  expect(await page.evaluate(() => window.largestPiece)).toBeLessThan(2e6);
  await app.enter("nim-input", "1048575");
  await expect(app.id("export-note")).toBeEmpty();
});

test("values that the database gives late are taken up, and junk is not offered", async ({
  app,
  page,
  context,
}) => {
  await app.open("#/nim?upto=40000");
  await expect(app.id("storage-note")).toHaveText(/up to board 40,000/);
  await inStore(page, (store) => (store.delete("tail"), store.put("", 2), store.put("", 2047)));

  const other = await context.newPage();
  await other.goto(app.url);
  await inStore(other, (store) => store.count());
  await other.evaluate(async () => {
    const { target } = await new Promise(
      (done) => (indexedDB.open("treblecross").onsuccess = done),
    );
    const store = target.result.transaction("nim-values", "readwrite").objectStore("nim-values");
    const hold = () => window.isFree || (store.count().onsuccess = hold);
    hold();
  });
  await app.open("#/nim?upto=25");
  await expect(app.id("storage-note")).toHaveText(/busy/);
  await other.evaluate(() => (window.isFree = true));
  await expect(app.id("nim-farther")).toHaveText(/32,768/);
  await app.enter("nim-input", "50000");
  await expect(app.id("storage-note")).toHaveText(/up to board 50,000/);
  expect(await inStore(page, (store) => store.get(2))).not.toBe("");
});

test("a write that never commits is given up", async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(IDBTransaction.prototype, "oncomplete", { set() {} });
    const { setTimeout } = window;
    window.setTimeout = (action, delay) => setTimeout(action, delay === 5000 ? 50 : delay);
  });
  await app.open("#/nim?upto=1000");
  await expect(app.id("storage-note")).toHaveText(/full or blocked/);
});
