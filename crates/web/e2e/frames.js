// Measures the page's own time in each frame: alone, and against the computer's top level.

import { setTimeout as sleep } from "node:timers/promises";
import { visit } from "./player.js";

function timeFrames() {
  const request = window.requestAnimationFrame;
  window.costs = [];
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      const started = performance.now();
      draw(time);
      window.costs.push(performance.now() - started);
    });
}

const GAMES = {
  alone: ["Play"],
  "against Machine": ["Versus", ...Array(7).fill("Level: more"), "Play"],
};

for (const [name, presses] of Object.entries(GAMES)) {
  const endings = [];
  const { player } = await visit({ after: (end) => endings.push(end) }, { before: timeFrames });
  await player.press(...presses);
  await sleep(4_000);
  await player.page.evaluate("costs = []");
  await sleep(12_000);
  const costs = (await player.page.evaluate("costs")).sort((a, b) => a - b);
  const at = (share) => costs[Math.floor((costs.length - 1) * share)].toFixed(1);
  console.log(`${name}: ${costs.length} frames; median ${at(0.5)}, p99 ${at(0.99)} ms`);
  for (const end of endings) await end();
}
