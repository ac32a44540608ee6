// What iOS and Android do to a page, staged in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, folder, native, until, visit } from "./player.js";

test("a dialog's field is focused within the tap, and an Enter with no code takes it", async (t) => {
  const before = () => {
    const focus = HTMLInputElement.prototype.focus;
    HTMLInputElement.prototype.focus = function () {
      window.focusedIn = window.event?.type;
      focus.call(this);
    };
  };
  const { player } = await visit(t, { ...PHONE, before });
  await player.press("Train", /^Practice:/, "Play", "Tools", "Choose the pieces");
  assert.equal(await player.page.evaluate("window.focusedIn"), "pointerup");

  const field = player.page.getByRole("textbox");
  await field.fill("IIO");
  await field.dispatchEvent("keydown", { key: "Enter", code: "" });
  await field.waitFor({ state: "hidden" });
});

test("sound comes back after it was suspended, or interrupted for good", async (t) => {
  const before = () => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...args) {
      window.lastPlayedIn = this.context;
      start.apply(this, args);
    };
  };
  const { player } = await visit(t, { before });
  const untilSoundPlays = () =>
    until(
      () => "sound",
      () => player.page.evaluate("window.lastPlayedIn?.state === 'running'"),
    );
  await player.setUpAsVeteran();
  await player.start("Zen");
  await untilSoundPlays();

  await player.page.evaluate("window.lastPlayedIn.suspend()");
  await untilSoundPlays();

  await player.page.evaluate(() => {
    Object.defineProperty(window.lastPlayedIn, "state", { value: "interrupted" });
  });
  await player.keys("x");
  await untilSoundPlays();
});

test("where storage may be erased, the player is told once and offered a backup", async (t) => {
  const { player } = await visit(t, { keepsStorage: false });
  await player.setUpAsVeteran();
  await player.start("Sprint");
  await player.lose(t);
  await player.sees(/^Keep your games safe/);
  const backup = await player.download(t, "Make a backup");
  assert.match(native(folder(t), "import", backup), /^Imported 1 game/);
  await player.press("Close");

  await player.page.reload();
  await player.press("Play");
  await player.lose(t);
  await player.press("Records");
  await player.sees("Games 2");
});
