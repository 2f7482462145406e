// What the tests start for themselves: a web server on loopback, and a display.

import { spawn } from "node:child_process";
import { once } from "node:events";

const firstOutput = async (process) => String((await once(process.stdout, "data"))[0]).trim();

/** Serves a built page from a sub-path. */
export async function serve(folder) {
  const process = spawn("node", ["scripts/serve.js", folder, "0"]);
  return { process, address: `${await firstOutput(process)}some/where/` };
}

/** `env` is for the programs that are to use it. */
export async function openDisplay(size = "1280x720") {
  const server = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", `${size}x24`], { stdio: ["ignore", "pipe", "ignore"] });
  return { process: server, env: { ...process.env, DISPLAY: `:${await firstOutput(server)}` } };
}
