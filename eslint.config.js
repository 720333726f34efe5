import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

// Later than 2022, but in the oldest browsers all the same. Some need -webkit- on the last three.
const IN_THE_OLDEST = [
  "container",
  "container-type",
  "outline",
  "mask",
  "text-size-adjust",
  "user-select",
];
// Missing from one of the oldest, where the page is whole without them.
const ONLY_A_REFINEMENT = [
  "accent-color",
  "content-visibility",
  "forced-color-adjust",
  "print-color-adjust",
  "resize",
  "scrollbar-gutter",
  "scrollbar-width",
  "text-wrap",
];

export default [
  { ignores: [".tools", "dist", "target"] },
  { files: ["**/*.js"], ...js.configs.recommended },
  {
    files: ["assets/release/page/*.js", "assets/release/{first,fetch-piece}.js"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["assets/release/worker_loader.js"], languageOptions: { globals: globals.worker } },
  { files: ["assets/release/sw.js"], languageOptions: { globals: globals.serviceworker } },
  {
    // These run in Node, and hand some of their functions to the page.
    files: ["tests/**", "benches/**", "scripts/**"].map((folder) => `${folder}/*.js`),
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's needs from its pattern, even an empty one.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
  {
    files: ["style/**/*.css"],
    language: "css/css",
    ...css.configs.recommended,
    rules: {
      ...css.configs.recommended.rules,
      // It misreads values that have a var() in them.
      "css/no-invalid-properties": "off",
      "css/no-important": "off",
      // Whatever every browser had by 2022 is also in the oldest that docs/hosting.md names.
      "css/use-baseline": [
        "error",
        {
          available: 2022,
          // Without @property a board is only slower to restyle.
          allowAtRules: ["container", "property"],
          allowFunctions: ["color-mix"],
          allowProperties: [...IN_THE_OLDEST, ...ONLY_A_REFINEMENT],
          allowPropertyValues: { "break-after": ["avoid"], "font-family": ["math"] },
          allowSelectors: ["fullscreen", "marker"],
          allowUnits: ["cqi", "cqw"],
        },
      ],
    },
  },
];
