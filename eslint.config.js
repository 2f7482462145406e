import js from "@eslint/js";
import globals from "globals";

const loader = { importObject: "readonly", wasm_memory: "writable", wasm_exports: "writable", animation: "writable", into_sapp_keycode: "readonly" };

export default [
  { ignores: ["target", "dist", "fuzz"] },
  js.configs.recommended,
  { files: ["assets/web/**"], languageOptions: { globals: { ...globals.browser, ...loader } } },
  { files: ["scripts/**"], languageOptions: { globals: globals.node } },
  // Parts of a browser test run in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser, pentacade: "readonly" } } },
];
