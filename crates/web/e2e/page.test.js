// What the browser does to the page: focus, visibility, full screen and the date.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { until, visit } from "./player.js";

const DAY_MS = 86_400_000;

/** Waits until an expression in the page has this value. */
const untilPageSays = (player, expression, value) =>
  until(
    () => `${expression} to be ${value}`,
    async () => (await player.page.evaluate(expression)) === value,
  );

/** Holds Left while `leave` takes the page away, and checks what the game made of that. */
async function assertLeavingPauses(t, player, leave) {
  await player.setUpAsVeteran();
  await player.start("Sprint");
  await player.keys("Space");
  // Its release never comes, as if it had gone to the other tab.
  await player.page.keyboard.down("ArrowLeft");
  const comeBack = await leave();
  await comeBack();
  await untilPageSays(player, "document.hasFocus() && !document.hidden", true);
  await player.sees(/^Paused$/);
  await player.sees(/waited for you/);
  await player.press("Resume");
  await player.keys("Space");
  await sleep(600);
  const { state } = await player.lose(t);

  const atTheWall = state.board.filter((row) => !row.startsWith("."));
  assert.ok(atTheWall.length <= 2, "only the piece that was pushed may have reached the wall");
}

test("a page that loses the focus but stays in view pauses, and lets go of the keys", async (t) => {
  const { player, context } = await visit(t);
  const other = await context.newPage();
  await player.page.bringToFront();
  await player.allowBlur();
  await assertLeavingPauses(t, player, async () => {
    await other.bringToFront();
    await untilPageSays(player, "document.hasFocus()", false);
    assert.equal(await player.page.evaluate("document.hidden"), false);
    return () => player.page.bringToFront();
  });
});

test("a tab behind another pauses, and lets go of the keys", async (t) => {
  const { player, context } = await visit(t);
  const other = await context.newPage();
  await player.page.bringToFront();
  await player.allowHiding();
  await assertLeavingPauses(t, player, async () => {
    await other.bringToFront();
    await untilPageSays(player, "document.hidden", true);
    return () => player.page.bringToFront();
  });
});

test("a minimised window pauses, and lets go of the keys", async (t) => {
  const { player } = await visit(t);
  const { windowId } = await player.devtools.send("Browser.getWindowForTarget");
  const setState = (windowState) =>
    player.devtools.send("Browser.setWindowBounds", { windowId, bounds: { windowState } });
  await player.allowHiding();
  await assertLeavingPauses(t, player, async () => {
    await setState("minimized");
    await untilPageSays(player, "document.hidden", true);
    return () => setState("normal").then(() => player.page.bringToFront());
  });
});

test("Full screen goes off when the browser leaves it, and can go on again", async (t) => {
  const { player } = await visit(t);
  await player.press("Settings", "Look");
  for (let round = 0; round < 2; round++) {
    await player.press("Full screen: more");
    await untilPageSays(player, "document.fullscreenElement !== null", true);
    await player.sees("Full screen: on");
    await player.page.evaluate(() => document.exitFullscreen());
    await player.sees("Full screen: off");
  }
});

test("a game that is started after a sleep has the date of that day", async (t) => {
  const { player } = await visit(t);
  await player.setUpAsVeteran();
  // In a sleep the date goes on, while the page's own clock stands still.
  const woke = await player.page.evaluate((slept) => {
    const now = Date.now;
    Date.now = () => now() + slept;
    return Date.now();
  }, 3 * DAY_MS);
  await player.keys("Enter");
  await player.sees(/^Score/);
  const { file } = await player.lose(t);

  const started = Number(file.match(/marathon-(\d+)/)[1]);
  assert.ok(started >= woke - 1000 && started < woke + DAY_MS, `${started} is not ${woke}`);
});
