// Serves the files of one flat folder on loopback, under any sub-path: node serve.js FOLDER PORT

import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import zlib from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

const [folder, port] = process.argv.slice(2);
const server = http.createServer((request, response) => {
  const name = (request.url ?? "").split("?")[0].split("/").at(-1) || "index.html";
  if (!fs.readdirSync(folder).includes(name)) return void response.writeHead(404).end("Not found");
  const type = TYPES[path.extname(name)];
  const bytes = fs.readFileSync(path.join(folder, name));
  // Hosts compress text, and the page's size and speed are measured as they would serve it.
  const isCompressed = type && request.headers["accept-encoding"]?.includes("gzip");
  if (isCompressed) response.setHeader("content-encoding", "gzip");
  response.writeHead(200, { "content-type": type ?? "application/octet-stream", "cache-control": "no-cache" });
  response.end(isCompressed ? zlib.gzipSync(bytes) : bytes);
});
server.on("error", (error) => {
  console.error(`Cannot serve on port ${port} (${error.message}). Set PORT to another.`);
  process.exit(1);
});
server.listen(Number(port), "127.0.0.1", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${address.port}/`);
});
