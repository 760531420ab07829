import js from "@eslint/js";

export default [
  { ignores: [".*/"] },
  js.configs.recommended,
  // The type checker knows the browser's own names, and finds those that are undefined.
  { rules: { "no-undef": "off" } },
];
