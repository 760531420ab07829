import js from "@eslint/js";
import compat from "eslint-plugin-compat";

export default [
  { ignores: [".*/"] },
  js.configs.recommended,
  // The oldest browsers are in package.json. tsconfig.json holds the built-in objects to them.
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2021 },
    settings: { lintAllEsApis: true },
    rules: {
      // The type checker knows the browser's own names, and finds those that are undefined.
      "no-undef": "off",
      // The plugin has no data on its static methods, and all of them are too new.
      "no-restricted-properties": ["error", { object: "AbortSignal" }],
    },
  },
  { files: ["**/too-old.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
