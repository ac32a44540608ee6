import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Player, folder, native, until, visit } from "./player.js";

async function playThreePieces(player) {
  await player.setUpAsVeteran();
  await player.start("Sprint");
  await player.keys("Space Space Space p");
  await player.sees("Paused");
  await until(
    () => "the pause to be saved",
    async () => (await player.stored("unfinished/")).length > 1,
  );
  await sleep(300);
}

async function continueAtThreePieces(player) {
  await player.press(/^Continue Sprint/, "Resume");
  await player.sees("Pieces 3");
}

const untilOfflineReady = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("main: a reload keeps the settings, and the game goes on", async (t) => {
  const { player } = await visit(t);
  await playThreePieces(player);
  await player.page.reload();
  await continueAtThreePieces(player);
  await player.lose(t);

  await player.page.reload();
  await player.press("Records", "History");
  await player.sees(/^Sprint, 40 lines, topped out/);
});

test("it works offline after one visit", async (t) => {
  const { player, site, context } = await visit(t);
  await untilOfflineReady(player.page);
  site.close();
  await context.setOffline(true);
  await player.page.close();

  const again = await Player.open(context, `${site.url}index.html?from=elsewhere`);
  await again.setUpAsVeteran();
  await again.start("Sprint");
  await again.keys("Space");
  await again.sees("Pieces 1");
});

test("a new version waits for the home screen, and the game goes on in it", async (t) => {
  const { player, site } = await visit(t);
  const version = () => player.page.evaluate(() => document.scripts[0].src).catch(() => "");
  await untilOfflineReady(player.page);
  await playThreePieces(player);
  site.version = "0123456789abcdef";
  await player.page.evaluate(async () => {
    const workers = navigator.serviceWorker;
    const changed = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
    await Promise.all([changed, (await workers.ready).update()]);
  });
  await player.sees("Paused");
  assert.ok(!(await version()).includes(site.version));

  await player.press("Quit", "Yes");
  await until(
    () => "the new version",
    async () => (await version()).includes(site.version),
  );
  await continueAtThreePieces(player);
});

test("two tabs keep each other's settings, and a game is in only one", async (t) => {
  const { player, site, context } = await visit(t);
  await player.allowHiding();
  const other = await Player.open(context, site.url, { hasServer: false });
  await other.press("Settings", "Game", "Previews: less");
  await player.page.bringToFront();
  await playThreePieces(player);
  await other.page.bringToFront();
  await other.page.reload();
  await continueAtThreePieces(other);
  await other.lose(t);

  await player.page.bringToFront();
  await player.sees("That game has gone on in another tab.");
  await player.page.reload();
  await player.press("Settings", "Game");
  await player.sees("Previews: 4");
  await player.sees("Countdown: 0 s");
  assert.equal((await player.stored("replays/")).length, 1);
});

test("with storage blocked it says so, and plays on", async (t) => {
  const before = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  };
  const { player } = await visit(t, { before });
  await player.sees(/storage is blocked/);
  await player.setUpAsVeteran();
  await player.start("Sprint");
  assert.ok((await player.lose(t)).state.pieces > 5);
});

/** Plays two games of Marathon, and returns the better score. */
async function playTwoGames(t, player) {
  await player.setUpAsVeteran();
  const scores = [];
  for (let game = 0; game < 2; game++) {
    await player.press("Play");
    scores.push((await player.lose(t)).state.score);
  }
  return Math.max(...scores);
}

/** Tries to close the page, stays when the browser asks, and returns what kind of question it was. */
async function questionOnLeaving(page) {
  const dialogEvent = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  const dialog = await dialogEvent;
  await dialog.dismiss();
  return dialog.type();
}

function untilReplaysAre(count, player) {
  return until(
    () => `${count} stored replays`,
    async () => (await player.stored("replays/")).length === count,
  );
}

test("a write that is undone for another reason than the quota costs no game", async (t) => {
  const before = () => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, name) {
      const request = put.call(this, value, name);
      // Adding the same key again makes the browser undo the transaction.
      if (window.isFailing && name.startsWith("replays/")) this.add(value, name);
      return request;
    };
  };
  const { player } = await visit(t, { before });
  await playTwoGames(t, player);
  await player.page.evaluate("window.isFailing = true");
  await player.press("Play");
  await player.waitForPlay();
  await player.keys(Array(30).fill("Space").join(" "));
  await player.sees("Cannot save this game yet: this browser's storage failed");
  assert.equal((await player.stored("replays/")).length, 2);

  await player.page.evaluate("window.isFailing = false");
  await untilReplaysAre(3, player);
});

test("at the browser's quota old games go, the best stays, and a game waits for room", async (t) => {
  const { player, site } = await visit(t);
  const best = await playTwoGames(t, player);
  const origin = new URL(site.url).origin;
  await player.devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  // Chromium goes on for a while with the room that it last measured.
  await until(
    () => "a refused write",
    async () => {
      await player.press("Settings", "Game", "Ghost: more", "Back");
      return (await player.spots()).some((spot) => /storage is full/.test(spot.words));
    },
  );
  await untilReplaysAre(1, player);

  await player.start("Sprint");
  await player.sees("Cannot save this game yet: this browser's storage is full");
  await player.lose(t);
  assert.equal(await questionOnLeaving(player.page), "beforeunload");
  assert.equal((await player.stored("replays/")).length, 1);

  await player.devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await player.sees("Saving works again, and every game is saved.");
  player.page.on("dialog", () => assert.fail("nothing is unsaved"));
  await player.page.reload();
  await player.press("Records", "History");
  await player.sees(new RegExp(`^Marathon, level \\d+, ${best},`));
  await player.sees("Games 2");
});

test("main: all data goes to the desktop game in one file, and comes back", async (t) => {
  const { player } = await visit(t);
  const home = folder(t);
  await player.setUpAsVeteran();
  await player.start("Sprint");
  const { state } = await player.lose(t);
  const backup = await player.download(t, "Settings", "Data", /^Back up everything/);

  assert.equal(native(home, "import", backup), "Imported 1 game; 1 of your settings changed\n");
  assert.equal(JSON.parse(native(home, "records", "--json"))[0].score, state.score);
  const settings = readFileSync(`${home}/settings.toml`, "utf8");
  assert.match(settings, /^countdown = 0$/m);

  writeFileSync(`${home}/settings.toml`, settings.replace("previews = 5", "previews = 2"));
  native(home, "export", "back.fourfall");
  const { player: fresh } = await visit(t);
  await fresh.upload(`${home}/back.fourfall`);
  await fresh.press("Games and settings", "Game");
  await fresh.sees("Previews: 2");
  await fresh.press("Back", "Records");
  await fresh.sees("Games 1");
});

test("main: a file that is neither a replay nor a backup is named, as text", async (t) => {
  const { player } = await visit(t);
  const path = `${folder(t)}/<b>notes.txt`;
  writeFileSync(path, "hello");
  await player.upload(path);
  await player.sees(/^Cannot open <b>notes.txt: /);
});
