// The real server, with the real terminal game in tmux and the page that the server itself serves.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { FOURFALL, Player, launchBrowser, folder, native, until } from "./player.js";
import { startServer } from "./server.js";

/** The terminal game at 80x24, signed in to a server. */
async function startTerminalGame(t, url, name) {
  const socket = `fourfall-${process.pid}`;
  const tmux = (...args) =>
    execFileSync("tmux", ["-u", "-L", socket, ...args], { encoding: "utf8" });
  t.after(() => tmux("kill-server"));
  const home = folder(t);
  writeFileSync(`${home}/settings.toml`, "game.countdown = 0\nlook.reduced_motion = true\n");
  tmux("new-session", "-d", "-x80", "-y24", `FOURFALL_HOME='${home}' '${FOURFALL}' --terminal`);
  const screen = () => tmux("capture-pane", "-p");
  const game = {
    home,
    screen,
    keys: (...keys) => tmux("send-keys", ...keys),
    sees: (pattern) =>
      until(
        () => `${pattern} on:\n${screen()}`,
        () => screen().match(pattern),
      ),
    /** Drops pieces until the screen matches `ending`. */
    async lose(ending) {
      await until(screen, () => {
        // Without key releases, quick repeats of Space count as one held key. Down breaks them up.
        game.keys("Space", "Down");
        return screen().match(ending);
      });
      // The results ignore input at first.
      await sleep(700);
    },
  };
  await game.sees(/Marathon/);
  // Shift+Tab goes to the Online section, where 1 sets the server and 2 the name.
  game.keys("BTab", "1");
  await game.sees(/Choose a server/);
  game.keys(url, "Enter");
  await game.sees(/2 Name/);
  game.keys("2", name, "Enter");
  await game.sees(new RegExp(`Name ${name}`));
  return game;
}

async function joinRoom(context, link, name) {
  const player = await Player.open(context, link);
  await player.page.getByRole("textbox").fill(name);
  await player.keys("Enter");
  return player;
}

/** The paths of the replays in a data folder, newest first. */
const replayPaths = (home) =>
  JSON.parse(native(home, "records", "--json")).map((game) => game.replay);

test("Chromium and the terminal play a match, and keep the same replays", async (t) => {
  const url = await startServer(t);
  const ada = await startTerminalGame(t, url, "Ada");
  ada.keys("Enter");
  const [, code] = await ada.sees(/Room (\w+)\./);
  const ben = await joinRoom(await launchBrowser(t), `${url}#room=${code}`, "<b>Ben");
  await ben.press("Ready");
  await ada.sees(/<b>Ben[^]*/);
  ada.keys("Enter");

  await ben.sees(/^Versus · 0:0[1-9]/);
  await ben.keys("ArrowLeft Space c x Space");
  await ada.lose(/<b>Ben wins the round/);
  await ben.sees("<b>Ben: 1 won");
  await ada.lose(/<b>Ben wins the match 2–0/);
  await ben.sees("<b>Ben wins the match 2–0");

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
  await ada.sees(/Ada wins: <b>Ben left/);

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
  await ada.sees(/Posted to the leaderboard \(daily [\d-]+\), in place 1/);
  const [{ score }] = JSON.parse(native(ada.home, "records", "--json"));

  const visitor = await Player.open(await launchBrowser(t), url);
  await visitor.press("Online", /^Leaderboards:/, "Open", new RegExp(`^1\\. Ada, ${score},`));
  await visitor.sees("Play from here");
  await visitor.keys("End");
  await visitor.sees(`Score ${score}`);
});
