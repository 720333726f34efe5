import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".tools", "dist", "target"] },
  js.configs.recommended,
  { files: ["assets/release/loader.js"], languageOptions: { globals: globals.browser } },
  { files: ["assets/release/worker_loader.js"], languageOptions: { globals: globals.worker } },
  { files: ["assets/site/sw.js"], languageOptions: { globals: globals.serviceworker } },
  {
    // These run in Node, and hand some of their functions to the page.
    files: ["tests/**", "benches/**"].map((folder) => `${folder}/*.js`),
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's needs from its pattern, even an empty one.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
