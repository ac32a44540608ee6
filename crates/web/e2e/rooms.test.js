// Rooms on the real server, through reloads, hidden tabs and links.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, Player, launchBrowser, native, until } from "./player.js";
import { joinRoom, startServer } from "./server.js";
import { startTerminalGame } from "./terminal.js";

/** Ada's terminal has made a room in which one round wins. */
async function hostRoom(t) {
  const url = await startServer(t);
  const ada = await startTerminalGame(t, url, "Ada");
  ada.keys("-", "Enter");
  const [, code] = await ada.sees(/Room (\w{6})/);
  return { url, ada, code, link: `${url}#room=${code}` };
}

/** Goes ahead with a reload that the page asks about. */
function reload(player) {
  player.page.once("dialog", (dialog) => dialog.accept());
  return player.page.reload();
}

test("two browsers and a terminal play one round, with a reload in the middle", async (t) => {
  const { ada, link } = await hostRoom(t);
  const ben = await joinRoom(await launchBrowser(t, { viewport: PHONE.viewport }), link, "Ben");
  const cy = await joinRoom(await launchBrowser(t, { viewport: PHONE.viewport }), link, "Cy");
  await cy.sees("Ben: Not ready");
  for (const player of [ben, cy]) await player.press("Ready");
  await ada.sees(/2 of 3 so far/);
  ada.keys("Enter");

  await ben.sees(/0:0[1-9] · 3 of 3 left/);
  await ben.keys("ArrowLeft ArrowLeft ArrowLeft Space");
  await sleep(500);
  await reload(ben);
  await ben.sees(/^Starting in/);
  await ben.waitForPlay();
  assert.equal(ben.page.url(), link);
  await ben.keys("ArrowRight ArrowRight ArrowRight Space");

  await ada.lose(/2 of 3 left/);
  await until(
    () => "the end of Cy's game",
    async () => {
      await cy.keys("Space");
      return (await cy.pollSpots()).some((spot) =>
        spot.words.startsWith("You lose the match to Ben"),
      );
    },
  );
  await ben.sees("You win the match 1–0");

  // The results ignore input at first.
  await sleep(1500);
  const kept = await ben.download(t, "Watch replay", "Export");
  const [{ replay }] = JSON.parse(native(ada.home, "records", "--json"));
  const [ofBen, ofAda] = [kept, replay].map((file) => JSON.parse(native(ada.home, "verify", file)));
  assert.deepEqual(ofBen.players, ofAda.players);
  assert.deepEqual(
    ofBen.players.map(({ name, place }) => `${name} ${place}`),
    ["Ada 3", "Ben 1", "Cy 2"],
  );
  // One piece from before the reload is at the left, and one from after it at the right.
  assert.match(ofBen.board.at(-1), /^[^.]|^.[^.]/);
  assert.match(ofBen.board.at(-1), /[^.].?.?$/);
});

test("a hidden tab keeps its seat, and one that is closed is told the result later", async (t) => {
  const { ada, link } = await hostRoom(t);
  const context = await launchBrowser(t, { viewport: PHONE.viewport });
  const other = await context.newPage();
  const ben = await joinRoom(context, link, "Ben");
  await ben.press("Ready");
  await ada.sees(/1 of 2 so far/);
  ada.keys("Enter");
  await ben.sees(/^Versus · 0:0[1-9]/);

  await ben.allowHiding();
  await other.bringToFront();
  await until(
    () => "a hidden page",
    () => ben.page.evaluate("document.hidden"),
  );
  for (let second = 0; second < 10; second++) {
    assert.doesNotMatch(ada.screen(), /Waiting for/);
    await sleep(500);
  }

  await ben.page.close();
  await ada.sees(/Waiting for Ben/);
  await sleep(8000);
  await ada.sees(/You win the match: Ben did not come back/);
  const again = await Player.open(context, link);
  await again.sees(/^You were away for more than ten seconds. The round went to Ada/);
  await again.sees("Ada: 1 won");
  await until(
    () => "the replay",
    async () => (await again.stored("replays/")).length === 1,
  );
});

test("a link works in a tab that already shows the game, and outlasts Cancel", async (t) => {
  const { url, ada, code, link } = await hostRoom(t);
  const ben = await Player.open(await launchBrowser(t), url);
  await ben.page.goto(link);
  await ben.sees(/^You are invited to a room/);
  await ben.press("Cancel", `Join room ${code}`);
  await ben.page.getByRole("textbox").fill("Ben");
  await ben.keys("Enter");
  await ada.sees(/Ben +Not ready/);
  assert.equal(ben.page.url(), link);

  await ben.sees("Ben: Not ready");
  // A press at once would be taken for a part of the Enter that opened the room.
  await sleep(700);
  await ben.press("Leave");
  await until(
    () => "the plain address",
    () => ben.page.url() === url,
  );
  await ben.page.goto(link);
  await ben.sees(`Room ${code}`);
  await ben.page.close();
  await ada.sees(/Ben +Away/);
});
