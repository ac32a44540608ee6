import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { folder, native, visit } from "./player.js";

/** Indices in the Gamepad API's standard mapping. */
const START_BUTTON = 9;
const DPAD_UP_BUTTON = 12;

/** The board's lowest row, with `#` for each filled cell. */
const bottomRow = (state) => state.board.at(-1).replace(/[A-Z]/g, "#");

test("main: a game by keyboard has the same result under the native verify", async (t) => {
  const { player } = await visit(t);
  await player.setUpAsVeteran();
  await player.start("Sprint");
  await player.keys("ArrowLeft ArrowLeft ArrowLeft ArrowLeft ArrowLeft Space c x Space");
  const { results, state } = await player.lose(t);

  assert.match(bottomRow(state), /^#|^.#/);
  assert.notEqual(state.hold, null);
  assert.ok(results.includes(`Pieces ${state.pieces}`), results.join());
  assert.ok(results.includes(`Score ${state.score}`), results.join());
});

test("main: a native replay plays to the same result in the browser", async (t) => {
  const { player } = await visit(t);
  const home = folder(t);
  const script = "+left 400ms -left drop 90ms cw +right 400ms -right drop hold 300ms drop*40";
  const args = ["--mode=marathon", "--seed=7", `--inputs=${script}`, "--save=game.ffr"];
  const state = JSON.parse(native(home, "sim", ...args));
  await player.upload(`${home}/game.ffr`);
  await player.sees("Play from here");
  await player.keys("End");

  await player.sees(`Score ${state.score}`);
  const exported = await player.download(t, "Export");
  assert.deepEqual(JSON.parse(native(home, "verify", exported)), state);
});

test("main: tapping Ctrl turns the piece, and a held shift goes on", async (t) => {
  const { player } = await visit(t);
  await player.setUpAsVeteran();
  await player.start("Sprint");
  await player.page.keyboard.down("ArrowRight");
  await player.keys("Control Control Control Control");
  await sleep(600);
  await player.keys("Space");
  await player.page.keyboard.up("ArrowRight");
  const { state } = await player.lose(t);

  assert.ok(state.board.slice(-2).some((row) => !row.endsWith(".")));
});

test("main: the game takes its own keys, and leaves the browser's", async (t) => {
  const { player } = await visit(t);
  await player.setUpAsVeteran();
  await player.start("Sprint");
  const isTaken = (init) =>
    player.page.evaluate((init) => {
      const send = (type) => dispatchEvent(new KeyboardEvent(type, { ...init, cancelable: true }));
      const wasPrevented = !send("keydown");
      send("keyup");
      return wasPrevented;
    }, init);

  for (const code of ["ArrowDown", "ArrowUp", "Space"]) assert.ok(await isTaken({ code }), code);
  for (const code of ["F5", "F12"]) assert.ok(!(await isTaken({ code })), code);
  for (const code of ["KeyR", "KeyL", "Equal"]) {
    assert.ok(!(await isTaken({ code, ctrlKey: true })), `Ctrl+${code}`);
  }
  assert.ok(!(await isTaken({ code: "ArrowLeft", altKey: true })));
});

test("a gamepad starts a game and drops a piece", async (t) => {
  const before = () => {
    const buttons = Array.from({ length: 16 }, () =>
      Object.create(GamepadButton.prototype, { value: { value: 0, writable: true } }),
    );
    window.pad = { index: 0, mapping: "standard", axes: [0, 0], buttons };
    navigator.getGamepads = () => [null, window.pad];
  };
  const { player } = await visit(t, { before });
  const push = async (button) => {
    for (const value of [1, 0]) {
      await player.page.evaluate(
        ({ button, value }) => {
          window.pad.buttons[button].value = value;
        },
        { button, value },
      );
      await player.waitForFrame();
      await player.waitForFrame();
    }
  };
  await player.setUpAsVeteran();
  await player.press(/^Sprint:/);
  await push(START_BUTTON);
  await player.sees("Pieces 0");
  await push(DPAD_UP_BUTTON);
  await player.sees("Pieces 1");
});

test("a resized window keeps the whole game in view", async (t) => {
  const { player } = await visit(t);
  for (const [width, height] of [
    [1600, 900],
    [500, 300],
    [340, 700],
  ]) {
    await player.page.setViewportSize({ width, height });
    await player.waitForFrame();
    await player.waitForFrame();
    for (const spot of await player.spots()) {
      const isInside = spot.x >= 0 && spot.y >= 0 && spot.right <= width && spot.bottom <= height;
      assert.ok(isInside, `${spot.words} at ${width}x${height}`);
    }
  }
});

test("sound starts after the first press, and is not silence", async (t) => {
  const before = () => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...args) {
      const isLoud = this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
      window.isHeard ||= isLoud && this.context.state === "running";
      return start.apply(this, args);
    };
  };
  const { player } = await visit(t, { before });
  await player.start("Sprint");
  await player.page.waitForFunction(() => window.isHeard);
});
