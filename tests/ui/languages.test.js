// The page in Chinese.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import zlib from "node:zlib";
import { Tab } from "./browser.js";
import { pentacade, scratch } from "./player.js";

const labels = (status) => status.buttons.map((button) => button.label);

test("it follows the browser, then the setting, and ?lang= overrides both", async (t) => {
  const tab = await Tab.open(t, "", { locale: "zh-HK" });
  await tab.until({ scene: "menu", language: "zh-Hant" });
  assert.equal(await tab.page.getAttribute("html", "lang"), "zh-Hant");
  await tab.choose("設定");
  await tab.until({ scene: "settings" });
  for (const focus of ["音效", "語言"]) {
    await tab.press("ArrowDown");
    await tab.until({ focus });
  }
  await tab.press("ArrowRight");
  await tab.until({ language: "en", focus: "Language" });
  await tab.press("ArrowRight");
  await tab.until({ language: "zh-Hans", focus: "语言" });
  await tab.go("");
  assert.ok(labels(await tab.until({ scene: "menu", language: "zh-Hans" })).includes("设置"));
  await tab.go("?lang=en-GB");
  assert.ok(labels(await tab.until({ scene: "menu", language: "en" })).includes("Settings"));
});

test("the Chinese menu costs at most 60 kB more than the English one", async (t) => {
  const bytesFor = async (locale) => {
    const names = new Set();
    const prepare = async (page) => {
      page.on("response", (response) => names.add(response.url().split("/").at(-1) || "index.html"));
      // They never come, so the menu cannot be waiting for them.
      await page.route(/(code|games|-more)\.pack/, () => {});
    };
    const tab = await Tab.open(t, "", { locale, prepare });
    await tab.until({ scene: "menu" });
    await tab.press("ArrowRight");
    await tab.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await tab.page.close();
    return [...names].reduce((sum, name) => sum + zlib.gzipSync(fs.readFileSync(`dist/web/${name}`)).length, 0);
  };
  const english = await bytesFor("en-US");
  for (const locale of ["zh-CN", "zh-TW"]) {
    const more = (await bytesFor(locale)) - english;
    t.diagnostic(`${locale}: ${more} bytes more`);
    assert.ok(more > 0 && more <= 60_000, `${locale}: ${more}`);
  }
});

test("a browser that has no Chinese font fetches Unifont", async (t) => {
  let font;
  const prepare = async (page) => {
    // Every character is then the same tall box.
    const box = { width: 24, actualBoundingBoxAscent: 34, actualBoundingBoxDescent: 0, actualBoundingBoxLeft: 0, actualBoundingBoxRight: 24 };
    await page.addInitScript((box) => void (CanvasRenderingContext2D.prototype.measureText = () => box), box);
    font = page.waitForResponse("**/scripts.bin");
  };
  await Tab.open(t, "?lang=zh-Hans", { prepare });
  assert.ok((await font).ok());
});

test("the page's own messages and a link's problems are in Chinese, and a replay's summary is the same", async (t) => {
  const prepare = (page) => page.route("**/menu.pack", (route) => route.fulfill({ status: 404 }));
  const failed = await Tab.open(t, "", { locale: "zh-CN", noisy: true, prepare });
  assert.match(await failed.page.locator("#message").innerText(), /^\p{Script=Han}[^a-z]*404/u);

  const tab = await Tab.open(t, "?play=flapy", { locale: "zh-CN" });
  await tab.until((status) => /\p{Script=Han}.*`flappy`/u.test(status.notices.join()));
  const replay = "tests/wins/flappy/1-first-flight.replay";
  const summary = await tab.page.evaluate((text) => window.pentacade.verify(text), fs.readFileSync(replay, "utf8"));
  assert.deepEqual(summary, JSON.parse(pentacade("replay", replay, "--verify")));
});

test("an input method writes a level's name in the editor, in the language that is shown", async (t) => {
  const folder = scratch(t);
  fs.writeFileSync(`${folder}/moat.json`, JSON.stringify({ game: "flappy", name: { en: "Moat", "zh-Hans": "护城" } }));
  const tab = await Tab.open(t, "?lang=zh-Hans", { viewport: { width: 960, height: 540 } });
  await tab.choose("我的关卡");
  await tab.pick("添加文件", `${folder}/moat.json`);
  await tab.until({ scene: "play" });
  await tab.go("?lang=zh-Hans");
  await tab.choose("我的关卡");
  await tab.choose("编辑护城");
  await tab.choose("名称");
  await tab.page.locator("input:focus").press("End");
  const devTools = await tab.page.context().newCDPSession(tab.page);
  await devTools.send("Input.imeSetComposition", { text: "he", selectionStart: 2, selectionEnd: 2 });
  await devTools.send("Input.insertText", { text: "河" });
  await tab.choose("确定");
  await tab.download("下载", `${folder}/saved.json`);
  assert.deepEqual(JSON.parse(fs.readFileSync(`${folder}/saved.json`, "utf8")).name, { en: "Moat", "zh-Hans": "护城河" });
});
