import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, folder, middle, native, visit } from "./player.js";

/** Whether any of the board's lowest four rows matches the pattern. */
const hasLowRow = (state, pattern) => state.board.slice(-4).some((row) => pattern.test(row));

test("a game is played by touch buttons, two fingers at a time", async (t) => {
  const { player } = await visit(t, PHONE);
  await player.setUpAsVeteran();
  await player.start("Sprint");
  const buttons = {};
  for (const name of ["Left", "Right", "Soft drop", "Hard drop", "Clockwise", "Hold", "Pause"]) {
    const spot = await player.sees(name);
    assert.ok(spot.width >= 44 && spot.height >= 44, `${name} is too small`);
    buttons[name] = middle(spot);
  }
  await player.page.touchscreen.tap(...buttons.Hold);
  await player.sendTouch("touchStart", [buttons.Left]);
  await player.sendTouch("touchStart", [buttons.Left, buttons.Clockwise]);
  await sleep(600);
  await player.sendTouch("touchEnd", []);
  const { state } = await player.lose(t, () =>
    player.page.touchscreen.tap(...buttons["Hard drop"]),
  );

  assert.ok(hasLowRow(state, /^[A-Z]/), state.board.join());
  assert.notEqual(state.hold, null);
  assert.deepEqual(await player.page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);
});

test("a game is played by gestures", async (t) => {
  const { player } = await visit(t, PHONE);
  await player.setUpAsVeteran();
  await player.press("Settings", "Touch", "Controls: more", "Back");
  await player.start("Sprint");
  // Give the events explicit times, so that a busy machine cannot turn a flick into a slow drag.
  const stroke = async (from, to) => {
    const start = Date.now();
    await player.sendTouch("touchStart", [from], start);
    await player.sendTouch("touchMove", [to], start + 30);
    await player.sendTouch("touchEnd", [], start + 40);
    await sleep(50);
  };
  // Swipe up to hold, drag to the right wall, and then flick down until the game is lost.
  await stroke([200, 500], [200, 380]);
  await stroke([120, 400], [370, 400]);
  const { state } = await player.lose(t, () => stroke([200, 300], [200, 420]));

  assert.ok(hasLowRow(state, /[A-Z]$/), state.board.join());
  assert.notEqual(state.hold, null);
});

test("a finger that rests and then flicks drops the piece", async (t) => {
  const { player } = await visit(t, PHONE);
  await player.setUpAsVeteran();
  await player.press("Settings", "Touch", "Controls: more", "Back");
  await player.start("Sprint");
  const start = Date.now();
  await player.sendTouch("touchStart", [[200, 300]], start);
  await sleep(250);
  for (const part of [1, 2, 3, 4]) {
    await player.sendTouch("touchMove", [[200, 300 + 32.5 * part]], start + 250 + 16 * part);
  }
  await player.sendTouch("touchEnd", [], start + 314);
  await player.sees("Pieces 1");
});

test("a button takes a tap that slides, lasts, or comes while another finger rests", async (t) => {
  const { player } = await visit(t, PHONE);
  const place = async (label) => middle(await player.seesButton(label));

  const [x, y] = await place("Train");
  await player.sendTouch("touchStart", [[x, y]]);
  await player.sendTouch("touchMove", [[x + 16, y + 7]]);
  await player.sendTouch("touchEnd", []);
  await player.sees(/^Puzzles:/);

  await player.sendTouch("touchStart", [await place("Variants")]);
  await sleep(1200);
  await player.sendTouch("touchEnd", []);
  await player.sees(/^Four-wide:/);

  const [resting, tapping] = [await place("Settings"), await place("Versus")];
  await player.sendTouch("touchStart", [resting]);
  await player.sendTouch("touchStart", [resting, tapping]);
  const touchPoints = [{ x: tapping[0], y: tapping[1], id: 1 }];
  await player.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
  await player.sees(/^Computer:/);
  await sleep(600);
  await player.sendTouch("touchEnd", []);
  await player.waitForFrame();
  await player.press("Train");
  await player.sees(/^Puzzles:/);
});

test("the Enter of a phone's keyboard leaves the thumb buttons in place", async (t) => {
  const { player } = await visit(t, PHONE);
  await player.press("Train", /^Practice:/, "Play", "Tools", "Choose the pieces");
  await player.page.getByRole("textbox").fill("IIO");
  await player.keys("Enter");
  await player.page.getByRole("textbox").waitFor({ state: "hidden" });
  await player.pressAt(await player.sees("Hard drop"));
  await player.press("Tools", "Copy as a fumen");
  const fumen = await player.page.getByRole("textbox").inputValue();
  assert.deepEqual(JSON.parse(native(folder(t), "fumen", "decode", fumen)).board, ["...IIII..."]);
});

test("left-handed buttons are mirrored, and follow the mode", async (t) => {
  const { player } = await visit(t, PHONE);
  await player.setUpAsVeteran();
  await player.press("Settings", "Touch", "Left-handed buttons: more", "Back");
  await player.press("Classics", /^Retro:/, "Play");

  assert.ok((await player.sees("Left")).x > (await player.sees("Clockwise")).x);
  const words = (await player.spots()).map((spot) => spot.words);
  assert.ok(!words.includes("Hold") && !words.includes("Hard drop"), "retro has neither");
});

test("Back pauses, and the screen stays awake only in play", async (t) => {
  const before = () => {
    window.locks = 0;
    const request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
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
