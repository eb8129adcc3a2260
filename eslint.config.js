import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "prefer-const": "error" } },
  { files: ["server/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["server/web/before.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["benches/peers/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
