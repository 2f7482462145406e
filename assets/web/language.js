// The page's own words, for before the game runs and after it has stopped.

import { read } from "./storage.js";

/** @typedef {{tag: string, locales: string[], words: Record<string, string>}} Language */

/** scripts/web fills this in from assets/text, with English first. @type {Language[]} */
const LANGUAGES = [];

/** @param {string} locale */
const subtags = (locale) => `${locale.trim().toLowerCase().replaceAll("_", "-")}-`;

/** The one that names the locale most closely, as in src/text/locale.rs. @param {string} locale */
function languageFor(locale) {
  const named = LANGUAGES.flatMap((language) => language.locales.map((known) => ({ language, start: subtags(known) })));
  const fitting = named.filter(({ start }) => subtags(locale).startsWith(start));
  return fitting.sort((a, b) => b.start.length - a.start.length)[0]?.language;
}

function languageInSettings() {
  try {
    return String(JSON.parse(read("profile.json") ?? "{}").settings?.language ?? "");
  } catch {
    // The game says so if its storage is refused or its profile is damaged.
    return "";
  }
}

const asked = new URLSearchParams(location.search).get("lang") ?? "";
let current = [asked, languageInSettings(), ...navigator.languages].map(languageFor).find(Boolean) ?? LANGUAGES[0];

/** The game will choose the same one, so its words can be fetched along with it. */
export const firstLanguage = current.tag;

/** @param {string} tag */
export function setLanguage(tag) {
  current = languageFor(tag) ?? current;
  document.documentElement.lang = current.tag;
}

/** @param {string} key Of page.ftl. @param {Record<string, string | number>} values */
export function say(key, values = {}) {
  const words = current.words[key] ?? LANGUAGES[0].words[key];
  return words.replaceAll(/\{ *\$(\w+) *\}/g, (_, name) => String(values[name]));
}

setLanguage(firstLanguage);
