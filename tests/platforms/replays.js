// The stored replays that every platform must play to the same end.

import fs from "node:fs";

function replaysIn(folder) {
  const names = fs.readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".replay"));
  return names.map((name) => {
    const path = `${folder}/${name}`;
    const text = fs.readFileSync(path, "utf8");
    return { path, text, summary: JSON.parse(text).summary };
  });
}

/** Those of the released formats, a win of every level, and teams' wins. */
export const REPLAYS = [...replaysIn("tests/frozen"), ...replaysIn("tests/wins"), ...replaysIn("tests/teams")];
