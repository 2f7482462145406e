// Gathers the web page into a folder. Cargo's JSON messages, on standard input, say where its parts are.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

/** What Rust's wasm target uses. The stripped file no longer says. */
const FEATURES = ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext"].map((name) => `--enable-${name}`);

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
const small = path.join(out, "pentacade.wasm");
execFileSync("node_modules/.bin/wasm-opt", ["-O2", "--strip-debug", "--strip-producers", ...FEATURES, small, "-o", small], { stdio: "inherit" });
const main = fs.readFileSync("assets/web/main.js", "utf8");
fs.writeFileSync(path.join(out, "main.js"), main.replace("WASM_BYTES = 0", `WASM_BYTES = ${fs.statSync(small).size}`));
const needed = fs.readdirSync(out).filter((name) => !/\.(bin|md)$|^offline/.test(name));
const release = needed.reduce((hash, name) => hash.update(fs.readFileSync(path.join(out, name))), createHash("sha256")).digest("hex");
const worker = fs.readFileSync("assets/web/offline.js", "utf8").replace("FILES = []", `FILES = ${JSON.stringify(needed)}`);
fs.writeFileSync(path.join(out, "offline.js"), worker.replace('RELEASE = ""', `RELEASE = "${release}"`));
console.error(`Built ${out}`);
