import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, folder, native, visit } from "./player.js";

test("main: the computer plays in the browser, and the native verify agrees on the round", async (t) => {
  const { player } = await visit(t);
  await player.setUpAsVeteran();
  await player.press("Versus", ...Array(6).fill("Level: more"), "Play");
  await player.sees(/^Versus · 0:0[3-9]/);
  await player.keys(Array(20).fill("Space").join(" "));
  await player.sees("Master wins the round");
  await sleep(700);
  const file = await player.download(t, "Watch replay", "Export");
  assert.match(native(folder(t), "verify", file), /Master/);
});

test("a reload between rounds keeps the match and its score", async (t) => {
  const { player } = await visit(t);
  await player.setUpAsVeteran();
  await player.press("Versus", "Play");
  await player.sees(/^Versus · 0:0[1-9]/);
  await player.keys(Array(20).fill("Space").join(" "));
  await player.sees(/wins the round/);
  await sleep(700);
  await player.page.reload();
  await player.press(/^Continue Versus at 0–1/, "Resume");
  await player.sees(/^Versus · 0:0[1-9]/);
});

test("on a phone a fumen is pasted into practice, drawn on and copied out", async (t) => {
  const { player } = await visit(t, PHONE);
  const home = folder(t);
  const fumen = native(home, "fumen", "encode", "--board=XXX....XXX");
  // The first press on a card chooses it, and the second opens it.
  await player.press("Train", /^Practice:/, /^Practice:/, "Tools", "Paste a fumen");
  await player.page.getByRole("textbox").fill(`https://example.org/?${fumen.trim()}`);
  await player.press("Open", "Edit", "Brush T");
  await player.page.touchscreen.tap(195, 400);
  await player.press("Done", "Tools", "Copy as a fumen");
  const copied = await player.page.getByRole("textbox").inputValue();
  const { board } = JSON.parse(native(home, "fumen", "decode", copied));
  assert.equal(board.at(-1), "XXX....XXX");
  assert.match(board[0], /^\.+T\.+$/);
});
