import { test } from "node:test";
import { PHONE, visit } from "./player.js";

test("on a phone a lost game is analysed by the worker, and a mistake is retried", async (t) => {
  const { player } = await visit(t, PHONE);
  await player.setUpAsVeteran();
  await player.start("Sprint");
  await player.keys(Array(30).fill("Space").join(" "));
  await player.sees(/game over/);
  await player.sees(/Piece \d+/);
  await player.rest();
  await player.press("Analyse");
  await player.sees(/\d+% accurate/);
  await player.press("Next piece", "Figures");
  await player.sees(/^Blunders/);
  await player.press("Retry mistakes");
  await player.sees(/^Place this piece/);
});
