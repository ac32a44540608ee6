// What the first release stored in a browser still opens.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { test } from "node:test";
import { Player, launchBrowser } from "./player.js";
import { TARGET, serveSite } from "./site.js";

const HOME = join(TARGET, "../tests/format1/home");
const TAB = "0123456789abcdef";

/** The frozen data folder, under the keys that the release gave its files. */
function releasedEntries() {
  const read = (...path) => [...readFileSync(join(HOME, ...path))];
  const entries = ["settings.toml", "choices.toml"].map((name) => [name, read(name)]);
  for (const file of readdirSync(join(HOME, "replays"))) {
    entries.push([`replays/${parse(file).name}`, read("replays", file)]);
  }
  for (const file of readdirSync(join(HOME, "unfinished"))) {
    const id = parse(file).name;
    entries.push([`owners/${id}`, [...Buffer.from(TAB)]]);
    entries.push([`unfinished/${id}/${TAB}/00000000`, read("unfinished", file)]);
  }
  return entries;
}

/** Runs in a page. */
function store(entries) {
  const opening = indexedDB.open("fourfall", 1);
  opening.onupgradeneeded = () => {
    const files = opening.result.createObjectStore("files");
    for (const [key, bytes] of entries) files.put(new Uint8Array(bytes), key);
  };
  return new Promise((resolve) => {
    opening.onsuccess = () => resolve(opening.result.close());
  });
}

test("the released storage opens with its records, settings and unfinished game", async (t) => {
  const [site, context] = [await serveSite(t), await launchBrowser(t)];
  const earlier = await context.newPage();
  await earlier.goto(`${site.url}icon.svg`);
  await earlier.evaluate(store, releasedEntries());
  await earlier.close();

  const player = await Player.open(context, site.url, { hasServer: false });
  await player.press("Records", "History");
  for (const score of [500, 406, 290]) await player.sees(new RegExp(`\\b${score}\\b`));
  await player.press("Back", "Settings", "Handling");
  await player.sees(/100 ms/);
  await player.press("Back", /^Continue Marathon/);
  await player.seesButton("Resume");
  assert.deepEqual(await player.stored("damaged/"), []);
});
