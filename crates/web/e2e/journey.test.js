import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, until, visit } from "./player.js";

test("on a phone, a stage is played from the map, and its calm results lead back there", async (t) => {
  const { player } = await visit(t, PHONE);
  await player.press("Journey");
  await player.sees(/chapter 1 of 8/);
  await player.press("Play");
  await player.waitForPlay();
  await until(
    () => "the results",
    async () => {
      await player.keys("ArrowLeft ArrowLeft ArrowLeft ArrowLeft Space");
      return (await player.pollSpots()).some((spot) => /^One thing to try/.test(spot.words));
    },
  );
  // The results ignore input at first.
  await sleep(700);
  await player.press("Map", /^Today/, "Solve the daily puzzle");
  await player.sees(/Daily puzzle/);
});
