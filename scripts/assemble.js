// Gathers the web page into a folder. Cargo's JSON messages, on standard input, say where its parts are.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import ts from "typescript";
import { addLanguages } from "./page-languages.js";

const out = process.argv[2];
const messages = fs.readFileSync(0, "utf8").trim().split("\n").map((line) => JSON.parse(line));
const wasm = messages.findLast((message) => message.executable).executable;
const generated = messages.findLast((message) => message.out_dir && /[/#]pentacade@|\/pentacade#/.test(message.package_id)).out_dir;
const miniquad = path.dirname(messages.find((message) => message.target?.name === "miniquad").manifest_path);

const files = {
  "xz.js": "node_modules/xz-decompress/dist/package/xz-decompress.min.js",
  "scripts.bin": path.join(generated, "scripts.bin"),
  "gl.js": path.join(miniquad, "js/gl.js"),
  "NOTICES.md": "NOTICES.md",
};

fs.rmSync(out, { recursive: true, force: true });
fs.cpSync("assets/web", out, { recursive: true, filter: (file) => !file.endsWith(".d.ts") });
for (const [name, source] of Object.entries(files)) fs.writeFileSync(path.join(out, name), fs.readFileSync(source));
// A quarter smaller than gzip, and it needs nothing of the server.
const pack = (/** @type {string} */ file) =>
  execFileSync("xz", ["--lzma2=preset=9e,dict=8MiB,lc=4,pb=0", "--check=crc32", "--stdout", file], { maxBuffer: 64 << 20 });
const packed = pack(wasm);
for (const name of fs.readdirSync(path.join(generated, "packs"))) {
  fs.writeFileSync(path.join(out, `${name}.xz`), pack(path.join(generated, "packs", name)));
}
addLanguages(out);
fs.writeFileSync(path.join(out, "pentacade.wasm.xz"), packed);
const loader = ts.transpile(fs.readFileSync(files["gl.js"], "utf8"), { removeComments: true, target: ts.ScriptTarget.ESNext });
fs.writeFileSync(path.join(out, "gl.js"), loader.replaceAll(/^ +/gm, ""));
const main = fs.readFileSync("assets/web/main.js", "utf8");
fs.writeFileSync(path.join(out, "main.js"), main.replace("WASM_BYTES = 0", `WASM_BYTES = ${packed.length}`));
const needed = fs.readdirSync(out).filter((name) => !/\.(bin|md)$|^offline/.test(name));
const release = needed.reduce((hash, name) => hash.update(fs.readFileSync(path.join(out, name))), createHash("sha256")).digest("hex");
const worker = fs.readFileSync("assets/web/offline.js", "utf8").replace("FILES = []", `FILES = ${JSON.stringify(needed)}`);
fs.writeFileSync(path.join(out, "offline.js"), worker.replace('RELEASE = ""', `RELEASE = "${release}"`));
// What `publish` copies into each game's site.
const version = /^version = "(.+)"$/m.exec(fs.readFileSync("Cargo.toml", "utf8"))?.[1];
fs.writeFileSync(path.join(out, "player.json"), JSON.stringify({ version, files: fs.readdirSync(out) }));
console.error(`Built ${out}`);
