// Gathers the web page into a folder. Cargo's JSON messages, on standard input, say where its parts are.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";
import ts from "typescript";
import { addLanguages } from "./page-languages.js";
import { split } from "./split/index.js";

const out = process.argv[2];
const messages = fs.readFileSync(0, "utf8").trim().split("\n").map((line) => JSON.parse(line));
const wasm = messages.findLast((message) => message.executable).executable;
const generated = messages.findLast((message) => message.out_dir && /[/#]pentacade@|\/pentacade#/.test(message.package_id)).out_dir;
const miniquad = path.dirname(messages.find((message) => message.target?.name === "miniquad").manifest_path);

const files = {
  "scripts.bin": path.join(generated, "scripts.bin"),
  "gl.js": path.join(miniquad, "js/gl.js"),
  "NOTICES.md": "NOTICES.md",
};

fs.rmSync(out, { recursive: true, force: true });
fs.cpSync("assets/web", out, { recursive: true, filter: (file) => !file.endsWith(".d.ts") });
for (const [name, source] of Object.entries(files)) fs.writeFileSync(path.join(out, name), fs.readFileSync(source));

/** Returns its size. @param {string} name @param {Buffer} bytes */
function writePack(name, bytes) {
  const packed = zlib.gzipSync(bytes, { level: 9 });
  fs.writeFileSync(path.join(out, `${name}.pack`), packed);
  return packed.length;
}

for (const name of fs.readdirSync(path.join(generated, "packs"))) {
  writePack(name, fs.readFileSync(path.join(generated, "packs", name)));
}
const { menu, patch } = split(fs.readFileSync(wasm));
const packBytes = { menu: writePack("menu", menu), code: writePack("code", patch) };
const main = fs.readFileSync("assets/web/main.js", "utf8");
fs.writeFileSync(path.join(out, "main.js"), main.replace(/PACK_BYTES = \{.*\}/, `PACK_BYTES = ${JSON.stringify(packBytes)}`));
addLanguages(out);
// The menu waits for every script, so their comments and indents stay behind.
for (const name of fs.readdirSync(out).filter((name) => name.endsWith(".js") && name !== "offline.js")) {
  const options = { removeComments: true, target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.Preserve };
  const script = ts.transpile(fs.readFileSync(path.join(out, name), "utf8"), options);
  fs.writeFileSync(path.join(out, name), script.replaceAll(/^ +/gm, ""));
}
const needed = fs.readdirSync(out).filter((name) => !/\.(bin|md)$|^offline/.test(name));
const release = needed.reduce((hash, name) => hash.update(fs.readFileSync(path.join(out, name))), createHash("sha256")).digest("hex");
const worker = fs.readFileSync("assets/web/offline.js", "utf8").replace("FILES = []", `FILES = ${JSON.stringify(needed)}`);
fs.writeFileSync(path.join(out, "offline.js"), worker.replace('RELEASE = ""', `RELEASE = "${release}"`));
// What `publish` copies into each game's site.
const version = /^version = "(.+)"$/m.exec(fs.readFileSync("Cargo.toml", "utf8"))?.[1];
fs.writeFileSync(path.join(out, "player.json"), JSON.stringify({ version, files: fs.readdirSync(out) }));
console.error(`Built ${out}`);
