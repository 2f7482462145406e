// Gives the page what it needs of each language before the game runs: its own words, and the logo.

import fs from "node:fs";
import path from "node:path";

/** @param {string} tag */
function readLanguage(tag) {
  const folder = `assets/text/${tag}`;
  const { locales } = JSON.parse(fs.readFileSync(`${folder}/language.json`, "utf8"));
  const source = fs.existsSync(`${folder}/page.ftl`) ? fs.readFileSync(`${folder}/page.ftl`, "utf8") : "";
  const messages = Array.from(source.matchAll(/^([\w-]+) = (.+)$/gm), ([, key, words]) => [key, words]);
  return { tag, locales, words: Object.fromEntries(messages) };
}

/** @param {string} file @param {string} placeholder @param {string} content */
function fillIn(file, placeholder, content) {
  fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(placeholder, () => content));
}

/** @param {string} out The page's folder. */
export function addLanguages(out) {
  const languages = ["en", ...fs.readdirSync("assets/text").filter((tag) => tag !== "en")].map(readLanguage);
  fillIn(path.join(out, "language.js"), "LANGUAGES = []", `LANGUAGES = ${JSON.stringify(languages)}`);
  const unserved = languages.map(({ tag, words }) => `<span lang="${tag}">${words["page-not-served"] ?? ""}</span>`);
  fillIn(path.join(out, "index.html"), "</template>", `${unserved.join("<br />")}</template>`);
  for (const { tag } of languages) {
    const own = `assets/text/${tag}/art/menu/logo.svg`;
    fs.copyFileSync(fs.existsSync(own) ? own : "assets/art/menu/logo.svg", path.join(out, `logo-${tag}.svg`));
  }
}
