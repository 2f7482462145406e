// Serves the files of one flat folder on loopback, under any sub-path: node serve.js FOLDER PORT

import fs from "node:fs";
import http from "node:http";
import path from "node:path";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

const [folder, port] = process.argv.slice(2);
const server = http.createServer((request, response) => {
  const name = (request.url ?? "").split("?")[0].split("/").at(-1) || "index.html";
  if (!fs.readdirSync(folder).includes(name)) return void response.writeHead(404).end("Not found");
  response.writeHead(200, { "content-type": TYPES[path.extname(name)] ?? "application/octet-stream", "cache-control": "no-cache" });
  response.end(fs.readFileSync(path.join(folder, name)));
});
server.on("error", (error) => {
  console.error(`Cannot serve on port ${port} (${error.message}). Set PORT to another.`);
  process.exit(1);
});
server.listen(Number(port), "127.0.0.1", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${address.port}/`);
});
