import js from "@eslint/js";
import globals from "globals";

// ESLint cannot parse TypeScript 7, which typescript-eslint does not support. Oxlint lints that.
export default [
  { ignores: ["target/", "dist/", "tests/test-results/"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
