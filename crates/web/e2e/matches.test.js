// With FOURFALL_MATCHES naming a folder of .ttrm files, those are played too.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { PHONE, folder, native, visit } from "./player.js";

const MATCH = fileURLToPath(new URL("../../../tests/cases/match.ttrm", import.meta.url));
const REAL = process.env.FOURFALL_MATCHES;
const realFiles = REAL ? readdirSync(REAL).filter((name) => name.endsWith(".ttrm")) : [];

async function choose(player, paths) {
  await player.press("Records", "Imported");
  const chooser = player.page.waitForEvent("filechooser");
  await player.press(/^Import matches/);
  await (await chooser).setFiles(paths);
}

for (const path of [MATCH, ...realFiles.map((name) => join(REAL, name))]) {
  test(`every side of ${path.split("/").at(-1)} ends as it does on the desktop`, async (t) => {
    const { player } = await visit(t);
    const home = folder(t);
    const rounds = JSON.parse(native(home, "verify", path)).rounds;
    await choose(player, path);
    await player.press("Neither");
    for (const [index, sides] of rounds.filter(([side]) => !side.refused).entries()) {
      await player.sees(new RegExp(`^Round ${index + 1} `));
      await player.keys("End");
      for (const { name } of rounds[0]) {
        // A side whose totals differed from the file's would be marked as inexact.
        await player.sees(new RegExp(`^${name}: (Winner|Beaten)`));
        const { board } = sides.find((side) => side.name === name);
        // A fumen holds 23 rows.
        if (board.length <= 23) {
          await player.keys("f");
          const fumen = await player.page.getByRole("textbox").inputValue();
          assert.deepEqual(JSON.parse(native(home, "fumen", "decode", fumen)).board, board);
          await player.keys("Escape");
        }
        await player.keys("Tab");
      }
      await player.keys("n");
    }
  });
}

test("on a phone, several matches are chosen at once and are there after a reload", async (t) => {
  const { player } = await visit(t, PHONE);
  const other = join(folder(t), "other.ttrm");
  writeFileSync(other, readFileSync(MATCH, "utf8").replaceAll("Боб", "<i>Eve</i>"));
  await choose(player, [MATCH, other, MATCH]);
  await player.sees(/^Imported 2 matches; 1 here already/);
  await player.press("Ада");
  await player.page.reload();
  await player.press("Records", "Imported", /^Ада against <i>Eve<\/i>/, /^Round 2/);
  await player.sees(/^Round 2 · 1–0/);
});
