// The real server, with the real terminal game in tmux and the page that the server itself serves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Player, launchBrowser, native } from "./player.js";
import { joinRoom, startServer } from "./server.js";
import { startTerminalGame } from "./terminal.js";

/** The paths of the replays in a data folder, newest first. */
const replayPaths = (home) =>
  JSON.parse(native(home, "records", "--json")).map((game) => game.replay);

test("Chromium and the terminal play a match, and keep the same replays", async (t) => {
  const url = await startServer(t);
  const ada = await startTerminalGame(t, url, "Ada");
  ada.keys("Enter");
  const [, code] = await ada.sees(/Room (\w{6})/);
  const ben = await joinRoom(await launchBrowser(t), `${url}#room=${code}`, "<b>Ben");
  await ben.press("Ready");
  await ada.sees(/1 of 2 so far/);
  ada.keys("Enter");

  await ben.sees(/^Versus · 0:0[1-9]/);
  await ben.keys("ArrowLeft Space c x Space");
  await ada.lose(/The round goes to <b>Ben/);
  await ben.sees("<b>Ben: 1 won");
  await ada.lose(/You lose the match to <b>Ben,[^]*0–2/);
  await ben.sees("You win the match 2–0");

  // A guest's replay opens with their own side first.
  await ben.press("Watch replay");
  await ben.sees("Swap");
  const nameplates = (await ben.spots()).filter((spot) => spot.words.endsWith(" won"));
  assert.deepEqual(
    nameplates.map((spot) => spot.words.split(":")[0]),
    ["<b>Ben", "Ada"],
  );

  await ben.press("Back", "Rematch");
  ada.keys("Enter");
  await ben.sees("<b>Ben: 0 won");
  await ben.sees(/^Versus · 0:0[1-9]/);
  await ben.press("Pause", "Yes");
  await ada.sees(/You win the match: <b>Ben has left/);

  await ben.press("Records", "History", /<b>Ben beat Ada/);
  await ben.keys("ArrowDown ArrowDown");
  const kept = await ben.download(t, "Export");
  assert.equal(
    native(ada.home, "verify", kept),
    native(ada.home, "verify", replayPaths(ada.home).at(-1)),
  );
});

test("a best from the terminal is on the board, and is watched in Chromium", async (t) => {
  const url = await startServer(t);
  const ada = await startTerminalGame(t, url, "Ada");
  // Start the daily game.
  ada.keys("Down", "Enter");
  await ada.sees(/TIME LEFT/);
  await ada.lose(/game over|Posted/);
  await ada.sees(/Posted to the leaderboard \(Ultra, daily\), in place 1/);
  const [{ score }] = JSON.parse(native(ada.home, "records", "--json"));

  const visitor = await Player.open(await launchBrowser(t), url);
  await visitor.press("Online", /^Leaderboards:/, "Open", new RegExp(`^1\\. Ada, ${score},`));
  await visitor.sees("Play from here");
  await visitor.keys("End");
  await visitor.sees(`Score ${score}`);
});
