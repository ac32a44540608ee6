import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { PHONE, visit } from "./player.js";

test("on a phone the worker paints a GIF and a PNG of a replay, and both download", async (t) => {
  const { player } = await visit(t, PHONE);
  await player.setUpAsVeteran();
  await player.start("Sprint");
  await player.keys(Array(30).fill("Space").join(" "));
  await player.sees(/game over/);
  await player.sees(/Piece \d+/);
  await player.rest();
  await player.press("Watch replay", "Clip");

  const gifPath = await player.download(t, "Save GIF");
  const gif = readFileSync(gifPath);
  assert.equal(basename(gifPath), "fourfall-Sprint-40-lines.gif");
  assert.equal(gif.toString("latin1", 0, 6), "GIF89a");
  assert.equal(gif.toString("latin1", gif.length - 1), ";", "a whole GIF ends with its trailer");
  assert.ok(gif.length > 10_000 && gif.length < 3_000_000, `${gif.length} bytes`);

  await player.rest();
  const png = readFileSync(await player.download(t, "Picture"));
  assert.equal(png.toString("latin1", 1, 4), "PNG");
});
