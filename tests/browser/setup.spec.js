// The scripts' set-up, on machines made of stand-in programs. No browser takes part.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "@playwright/test";

import { ROOT } from "./support/server.js";

const REAL = [
  "bash",
  "cat",
  "cksum",
  "dirname",
  "grep",
  "gzip",
  "mkdir",
  "sed",
  "sort",
  "tar",
  "uname",
];

/** What each program does on a machine that has everything, with rustup and without micromamba. */
const READY = {
  rustc: 'if [ "$1" = --version ]; then echo rustc 1.100.0; else echo /; fi',
  rustup: "exit 1",
  cargo: 'echo "cargo $* [$CFLAGS]" >>"$LOG"',
  cc: "",
  curl: "exit 6",
  id: "echo 1000",
  trunk: `if [ "$1" = --version ]; then echo trunk 0.21.14; else echo "trunk $* [$NO_COLOR]" >>"$LOG"; fi`,
  esbuild: "echo 0.28.2",
  "wasm-opt": "echo 'wasm-opt version 123 (version_123)'",
};

function writeProgram(folder, name, body) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

/** Runs `scripts/serve` with some programs changed, or taken away by `null`. */
function serveWith(changes, { args = [], env } = {}) {
  const [bin, tools, log] = ["bin", "tools", "log"].map((name) => test.info().outputPath(name));
  for (const [name, body] of Object.entries({ ...READY, ...changes })) {
    if (body !== null) writeProgram(bin, name, body);
  }
  for (const name of REAL) {
    const path = execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" });
    symlinkSync(path.trim(), join(bin, name));
  }
  writeFileSync(log, "");
  const { status, stderr } = spawnSync(join(ROOT, "scripts/serve"), args, {
    encoding: "utf8",
    env: { PATH: bin, HOME: tools, TREBLECROSS_TOOLS: tools, LOG: log, ...env },
  });
  return { status, stderr, ran: readFileSync(log, "utf8") };
}

const OLD_WASM_OPT = { "wasm-opt": "echo wasm-opt version 108" };

const DEAD_ENDS = {
  "no Rust": [{ rustc: null, rustup: null }, /rustup\.rs/],
  "an old Rust": [{ rustc: "echo rustc 1.63.0" }, /rustup update/],
  "no WebAssembly target": [{ rustc: "echo rustc 1.100.0" }, /rustup target add/],
  "no C compiler": [{ cc: null }, /Install gcc/],
  "no wasm-opt": [{ "wasm-opt": null }, /Install wasm-opt/],
  "no esbuild": [{ esbuild: null }, /Install esbuild/],
  "Debian 12's wasm-opt": [OLD_WASM_OPT, /Install wasm-opt/],
};

for (const [lack, [changes, advice]] of Object.entries(DEAD_ENDS)) {
  test(`with ${lack} and no network, one line says what to do before anything is compiled`, () => {
    const { status, stderr, ran } = serveWith({ ...changes, trunk: null });
    expect({ status, ran }).toEqual({ status: 1, ran: "" });
    expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(advice)]);
  });
}

test("an old wasm-opt gives way to a downloaded one", () => {
  const folder = test.info().outputPath("download");
  writeProgram(join(folder, "binaryen/bin"), "wasm-opt", READY["wasm-opt"]);
  const { ran } = serveWith({ ...OLD_WASM_OPT, curl: `tar -czf - -C '${folder}' binaryen` });
  expect(ran).toMatch(/trunk serve .*--release/);
});

test("a debug build needs no wasm-opt or esbuild, and Trunk gets the other arguments", () => {
  const { ran } = serveWith(
    { ...OLD_WASM_OPT, esbuild: null },
    { args: ["--debug", "--port", "9000"] },
  );
  expect(ran).toContain("trunk serve --locked --port 9000 []");
});

test("without esbuild, its makers' own is downloaded", () => {
  const folder = test.info().outputPath("download");
  writeProgram(join(folder, "package/bin"), "esbuild", READY.esbuild);
  const { ran } = serveWith({ esbuild: null, curl: `tar -czf - -C '${folder}' package` });
  expect(ran).toMatch(/trunk serve .*--release/);
});

test("the builder has the wasm-bindgen of the site, and says so", () => {
  const version = (file, pattern) => readFileSync(join(ROOT, file), "utf8").match(pattern)[1];
  const wanted = version("Cargo.toml", /^wasm-bindgen = "=(.*)"/m);
  expect(version("builder/Cargo.toml", /^wasm-bindgen-cli-support = "=(.*)"/m)).toBe(wanted);
  expect(version("builder/src/bin/wasm-bindgen.rs", /VERSION: &str = "(.*)"/)).toBe(wanted);
});

test("NO_COLOR reaches Trunk in the one spelling that it takes", () => {
  expect(serveWith({}, { env: { NO_COLOR: "1" } }).ran).toMatch(/trunk serve .*\[true\]/);
});

test("tools of other versions are built anew, also by a compiler like GCC 16", () => {
  const { ran } = serveWith({
    trunk: "echo trunk 0.20.3",
    cc: '[ "$1" != -mno-evex512 ]',
  });
  expect(ran).toMatch(/cargo install trunk .*--locked \[ -D__EVEX512__\]/);
  expect(ran).toContain("cargo install --locked --path builder");
});
