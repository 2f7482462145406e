// Gathers the web page into a folder. Cargo's JSON messages, on standard input, say where its parts are.

import fs from "node:fs";
import path from "node:path";

const out = process.argv[2];
const messages = fs.readFileSync(0, "utf8").trim().split("\n").map((line) => JSON.parse(line));
const wasm = messages.findLast((message) => message.executable).executable;
const generated = messages.findLast((message) => message.out_dir && /[/#]pentacade@|\/pentacade#/.test(message.package_id)).out_dir;
const miniquad = path.dirname(messages.find((message) => message.target?.name === "miniquad").manifest_path);

const files = {
  "pentacade.wasm": wasm,
  "unifont.bin": path.join(generated, "unifont.bin"),
  "gl.js": path.join(miniquad, "js/gl.js"),
  "logo.svg": "assets/art/menu/logo.svg",
  "NOTICES.md": "NOTICES.md",
};

fs.rmSync(out, { recursive: true, force: true });
fs.cpSync("assets/web", out, { recursive: true, filter: (file) => !file.endsWith(".d.ts") });
for (const [name, source] of Object.entries(files)) fs.writeFileSync(path.join(out, name), fs.readFileSync(source));
const main = fs.readFileSync("assets/web/main.js", "utf8");
fs.writeFileSync(path.join(out, "main.js"), main.replace("WASM_BYTES = 0", `WASM_BYTES = ${fs.statSync(wasm).size}`));
console.error(`Built ${out}`);
