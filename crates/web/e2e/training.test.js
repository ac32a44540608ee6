import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, Player, launchBrowser, visit } from "./player.js";
import { serveSite } from "./site.js";

test("main: a rated puzzle comes from the worker, and the rating outlasts a reload", async (t) => {
  const { player } = await visit(t);
  await player.press("Train", /^Rated puzzles:/, "Play");
  await player.sees(/^(Clear|Empty|Make|Survive)/);
  await player.press("Hint");
  await player.sees(/outline/);
  await player.press("Solution");
  await player.sees(/^One solution/);
  await player.page.reload();
  await player.press("Play");
  await player.sees(/^(Clear|Empty|Make|Survive)/);
  assert.match(await player.page.locator("#mirror").textContent(), /You\D*[5-9]\d\d(?!\d)/i);
});

test("on a phone an opener is dealt, and a wrong piece is taken back", async (t) => {
  const { player } = await visit(t, PHONE);
  await player.press("Train", /^Openers:/, "Open", /^TKI/);
  await player.sees(/^This bag also builds/);
  await player.keys("x ArrowLeft ArrowLeft Space");
  await player.sees(/does not go there/);
});

test("if the worker cannot be fetched it says so, and searches once it can", async (t) => {
  const browser = await launchBrowser(t);
  let isDown = true;
  await browser.route("**/worker.js", (route) => route.abort());
  await browser.route("**/search_bg.wasm", (route) => (isDown ? route.abort() : route.continue()));
  const player = await Player.open(browser, (await serveSite(t)).url);
  await player.sees(/could not be loaded/);
  await player.press("Train", /^All clears:/, "Play");
  await player.sees(/^Dealing/);
  isDown = false;
  await player.sees(/^Empty the well/);
});
