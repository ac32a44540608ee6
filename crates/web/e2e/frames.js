// Measures the page's own time in each frame: alone, and while the worker searches.

import { setTimeout as sleep } from "node:timers/promises";
import { visit } from "./player.js";

/** Runs in the page, and records the milliseconds that each frame takes in `window.frameTimes`. */
function timeFrames() {
  const requestFrame = window.requestAnimationFrame;
  window.frameTimes = [];
  window.requestAnimationFrame = (draw) =>
    requestFrame((time) => {
      const started = performance.now();
      draw(time);
      window.frameTimes.push(performance.now() - started);
    });
}

/** The buttons that start each game from the home screen. */
const GAMES = {
  alone: ["Play"],
  "against Machine": ["Versus", ...Array(7).fill("Level: more"), "Play"],
};

for (const [name, buttons] of Object.entries(GAMES)) {
  // Stands in for a test's context, of which `visit` uses only `after`.
  const cleanups = [];
  const testContext = { after: (cleanup) => cleanups.push(cleanup) };
  const { player } = await visit(testContext, { before: timeFrames });
  await player.press(...buttons);
  // Leave the countdown out of the measurement.
  await sleep(4_000);
  await player.page.evaluate("frameTimes = []");
  await sleep(12_000);
  const frameTimes = (await player.page.evaluate("frameTimes")).sort((a, b) => a - b);
  const quantile = (share) => frameTimes[Math.floor((frameTimes.length - 1) * share)].toFixed(1);
  console.log(
    `${name}: ${frameTimes.length} frames; median ${quantile(0.5)}, p99 ${quantile(0.99)} ms`,
  );
  for (const cleanup of cleanups) await cleanup();
}
