// The schemas, as a validator that knows nothing of the game sees them.

import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import Ajv from "ajv";
import { parse } from "jsonc-parser";
import { GAMES, pentacade } from "./ui/player.js";

for (const game of GAMES) {
  test(`every ${game} level validates, and mistakes do not`, () => {
    const validate = new Ajv({ allowUnionTypes: true, keywords: ["x-unit"] }).compile(JSON.parse(pentacade("schema", game)));
    const files = fs.readdirSync(`levels/${game}`, { recursive: true }).filter((name) => /^[^/]+\.json$|^data\/(starter|classic\/|modern\/|maps\/)/.test(name));
    assert.ok(files.length > 5);
    for (const name of files) assert.ok(validate(parse(fs.readFileSync(`levels/${game}/${name}`, "utf8"))), `${name}: ${JSON.stringify(validate.errors)}`);
    assert.ok(validate({ 1: { game }, 2: { game } }), "a pack");
    for (const mistake of [{ nmae: "a" }, { tuning: { nothing: 1 } }, { winCondition: [{ event: "nothing" }] }, { winCondition: [{ value: 1 }] }, { version: 0 }]) {
      assert.ok(!validate({ game, ...mistake }), JSON.stringify(mistake));
    }
  });
}

test("null may stand for an entry of a table", () => {
  for (const [game, table] of [["survivor", "weapons"], ["neon-shooter", "enemies"], ["sword-match", "roles"], ["sword-match", "units"]]) {
    const validate = new Ajv({ allowUnionTypes: true, keywords: ["x-unit"] }).compile(JSON.parse(pentacade("schema", game)));
    assert.ok(validate({ game, [table]: { A: null } }), `${table}: ${JSON.stringify(validate.errors)}`);
    assert.ok(!validate({ game, [table]: { A: true } }), table);
  }
});

test("a key has a description, a unit, a range and a default", () => {
  const { gravity } = JSON.parse(pentacade("schema", "flappy")).properties.tuning.properties;
  assert.deepEqual([gravity["x-unit"], gravity.minimum, gravity.default, gravity.description.length > 10], ["px/s²", 1, 900, true]);
});

test("the starter and the example validate as campaigns, and mistakes do not", () => {
  const validate = new Ajv({ allowUnionTypes: true, keywords: ["x-unit", "x-shorthand"] }).compile(JSON.parse(pentacade("schema", "campaign")));
  for (const folder of ["assets/starter", "examples/lantern-bay"]) {
    assert.ok(validate(parse(fs.readFileSync(`${folder}/campaign.json`, "utf8"))), `${folder}: ${JSON.stringify(validate.errors)}`);
  }
  for (const level of [3, {}, { file: "a.json", befor: [] }, { file: "a.json", before: [{ words: "" }] }]) {
    assert.ok(!validate({ title: "A", chapters: [{ levels: [level] }] }), JSON.stringify(level));
  }
});
