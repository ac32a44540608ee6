// Measures the page's own time in each frame: alone, and while the worker searches.

import { setTimeout as sleep } from "node:timers/promises";
import { visit } from "./player.js";

/**
 * The page's clock runs this many times slower than the real one. With software WebGL the game would
 * otherwise find its frames too slow, and turn its effects off.
 */
const SLOWDOWN = 5;

/** Runs in the page, and records the real milliseconds that each frame takes in `window.frameTimes`. */
function timeFrames(slowdown) {
  const realNow = performance.now.bind(performance);
  performance.now = () => realNow() / slowdown;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now() });
  const requestFrame = window.requestAnimationFrame;
  window.frameTimes = [];
  window.requestAnimationFrame = (draw) =>
    requestFrame((time) => {
      const started = realNow();
      draw(time / slowdown);
      window.frameTimes.push(realNow() - started);
    });
}

/** Each piece of it makes an all clear. */
const ALL_CLEARS = "base = 'marathon'\nwidth = 4\npieces = 'I'\nlevel_lines = 100";

/** The buttons that start each game from the home screen. */
const GAMES = {
  "all clears": ["Variants", /^My modes:/, "Open", /^Open a file/, "Play"],
  alone: ["Play"],
  "against Machine": ["Versus", ...Array(7).fill("Level: more"), "Play"],
};

const viewport = { width: 1280, height: 800 };

for (const [name, buttons] of Object.entries(GAMES)) {
  // Stands in for a test's context, of which `visit` uses only `after`.
  const cleanups = [];
  const testContext = { after: (cleanup) => cleanups.push(cleanup) };
  const before = `(${timeFrames})(${SLOWDOWN})`;
  const { player } = await visit(testContext, { before, viewport });
  const file = { name: "clears.toml", mimeType: "text/plain", buffer: Buffer.from(ALL_CLEARS) };
  player.page.on("filechooser", (chooser) => chooser.setFiles(file));
  for (const button of buttons) {
    await player.press(button);
    // A quicker press could be taken for a double click.
    await sleep(500 * SLOWDOWN);
  }
  // Leave the countdown out of the measurement.
  await sleep(3_000 * SLOWDOWN);
  await player.page.evaluate("frameTimes = []");
  for (let second = 0; second < 6; second += 2) {
    if (name === "all clears") await player.page.keyboard.press("Space");
    await sleep(2_000 * SLOWDOWN);
  }
  const frameTimes = (await player.page.evaluate("frameTimes")).sort((a, b) => a - b);
  const quantile = (share) => frameTimes[Math.floor((frameTimes.length - 1) * share)].toFixed(1);
  console.log(
    `${name}: ${frameTimes.length} frames; median ${quantile(0.5)}, p99 ${quantile(0.99)} ms`,
  );
  for (const cleanup of cleanups) await cleanup();
}
