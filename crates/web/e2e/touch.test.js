import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, visit } from "./player.js";

const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
const reaches = (state, wall) => state.board.slice(-4).some((row) => wall.test(row));

test("a game is played by touch buttons, two fingers at a time", async (t) => {
  const { player } = await visit(t, PHONE);
  await player.noCountdown();
  await player.start("Sprint");
  const at = {};
  for (const name of ["Left", "Right", "Soft drop", "Hard drop", "Clockwise", "Hold", "Pause"]) {
    const spot = await player.sees(name);
    assert.ok(spot.width >= 44 && spot.height >= 44, `${name} is too small`);
    at[name] = middle(spot);
  }
  await player.page.touchscreen.tap(...at.Hold);
  await player.fingers("touchStart", [at.Left]);
  await player.fingers("touchStart", [at.Left, at.Clockwise]);
  await sleep(600);
  await player.fingers("touchEnd", []);
  const { state } = await player.lose(t, () => player.page.touchscreen.tap(...at["Hard drop"]));

  assert.ok(reaches(state, /^[A-Z]/), state.board.join());
  assert.notEqual(state.hold, null);
  assert.deepEqual(await player.page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);
});

test("a game is played by gestures", async (t) => {
  const { player } = await visit(t, PHONE);
  await player.noCountdown();
  await player.press("Settings", "Touch", "Controls: more", "Back");
  await player.start("Sprint");
  // The events carry their own times, so a busy machine makes no flick slow.
  const stroke = async (from, to) => {
    const start = Date.now();
    await player.fingers("touchStart", [from], start);
    await player.fingers("touchMove", [to], start + 30);
    await player.fingers("touchEnd", [], start + 40);
    await sleep(50);
  };
  await stroke([200, 500], [200, 380]);
  await stroke([120, 400], [370, 400]);
  const { state } = await player.lose(t, () => stroke([200, 300], [200, 420]));

  assert.ok(reaches(state, /[A-Z]$/), state.board.join());
  assert.notEqual(state.hold, null);
});

test("left-handed buttons are mirrored, and follow the mode", async (t) => {
  const { player } = await visit(t, PHONE);
  await player.noCountdown();
  await player.press("Settings", "Touch", "Left-handed buttons: more", "Back");
  await player.press("Vintage", "Play");

  assert.ok((await player.sees("Left")).x > (await player.sees("Clockwise")).x);
  const words = (await player.spots()).map((spot) => spot.words);
  assert.ok(!words.includes("Hold") && !words.includes("Hard drop"), "retro has neither");
});

test("Back pauses, and the screen stays awake only in play", async (t) => {
  const before = () => {
    window.locks = 0;
    const request = async () => (window.locks++, { release: () => window.locks-- });
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  };
  const { player } = await visit(t, { ...PHONE, before });
  await player.start("Ultra");
  await player.sees(/^Time left/);
  assert.equal(await player.page.evaluate("locks"), 1);
  await player.page.evaluate(() => history.back());
  await player.sees("Paused");
  assert.equal(await player.page.evaluate("locks"), 0);
});
