// Chromium, and a player who reads the page as a screen reader does and presses where that points.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { TARGET, host } from "./site.js";

export const FOURFALL = join(TARGET, "debug/fourfall");
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

export async function until(what, check) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(40)) {
    const found = await check();
    if (found) return found;
  }
  assert.fail(`still waiting for ${await what()}`);
}

export function folder(t) {
  const path = mkdtempSync(join(tmpdir(), "fourfall-"));
  t.after(() => rmSync(path, { recursive: true }));
  return path;
}

/** Runs the native game on a data folder, and returns what it prints. */
export function native(home, ...args) {
  const env = { ...process.env, FOURFALL_HOME: home };
  return execFileSync(FOURFALL, args, { env, cwd: home, encoding: "utf8" });
}

export async function browser(t, { args = [], ...options } = {}) {
  const onPath = () => execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const scale = `--force-device-scale-factor=${options.deviceScaleFactor ?? 1}`;
  const launched = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath(),
    args: ["--enable-unsafe-swiftshader", "--disable-quic", scale, ...args],
  });
  t.after(() => launched.close());
  return launched.newContext({ viewport: { width: 900, height: 620 }, ...options });
}

/** A first visit. The test fails if the page throws, or asks anything of another host. */
export async function visit(t, { before, address = (site) => site.url, ...options } = {}) {
  const [site, context, faults] = [await host(t), await browser(t, options), []];
  const url = address(site);
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
  });
  t.after(() => assert.deepEqual(faults, []));
  if (before) await context.addInitScript(before);
  return { site, context, player: await Player.open(context, url, options.hasTouch) };
}

export class Player {
  static async open(context, url, byTouch = false) {
    const page = await context.newPage();
    const player = Object.assign(new Player(), { page, byTouch });
    player.devtools = await context.newCDPSession(page);
    await page.goto(url);
    await page.locator("#loading").waitFor({ state: "hidden", timeout: PATIENCE_MS });
    return player;
  }

  spots() {
    const read = (element) => ({
      words: element.textContent,
      isButton: element.role === "button",
      ...element.getBoundingClientRect().toJSON(),
    });
    return this.page.evaluate(`[...document.querySelector("#mirror").children].map(${read})`);
  }

  async shown() {
    const spots = await this.spots().catch(() => []);
    // On a busy machine the game waits for its player, who then goes on.
    if (spots.some((spot) => spot.words.includes("was held up"))) {
      await this.pressAt(spots.find((spot) => spot.words === "Resume"));
    }
    return spots;
  }

  /** Waits for these words, or for a match of this pattern, and returns where they are. */
  sees(wanted, isButton) {
    const fits = (spot) =>
      (wanted.test?.(spot.words) ?? spot.words === wanted) && (!isButton || spot.isButton);

    return until(
      async () => `${wanted} among: ${(await this.shown()).map((spot) => spot.words).join(" | ")}`,
      async () => (await this.shown()).findLast(fits),
    );
  }

  async frame() {
    const next = () => new Promise((is) => requestAnimationFrame(() => requestAnimationFrame(is)));
    // A press may have made the page load again.
    await this.page.evaluate(next).catch(() => {});
  }

  /** Presses each button in turn, with the mouse or a finger. */
  async press(...labels) {
    for (const label of labels) await this.pressAt(await this.sees(label, true));
  }

  async pressAt({ x, y, width, height }) {
    const at = [x + width / 2, y + height / 2];
    await (this.byTouch ? this.page.touchscreen.tap(...at) : this.page.mouse.click(...at));
    await this.frame();
  }

  async keys(names) {
    for (const name of names.split(" ")) await this.page.keyboard.press(name);
  }

  /** Sends fingers, at a time in ms on the system's clock if one is given. */
  fingers(type, points, time) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    const timestamp = time && time / 1000;
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }

  async noCountdown() {
    await this.press("Settings", "Game", ...Array(3).fill("Countdown: less"), "Back");
  }

  async start(mode) {
    await this.press(new RegExp(`^${mode}:`), "Play");
    await this.sees(/^Time( left)? (?![02]:00.00)/);
  }

  async download(t, ...labels) {
    const coming = this.page.waitForEvent("download");
    await this.press(...labels);
    const download = await coming;
    const path = join(folder(t), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  async upload(path) {
    const choosing = this.page.waitForEvent("filechooser");
    await this.press("Settings", "Data", /^A backup or a replay/);
    await (await choosing).setFiles(path);
  }

  /** The names in the browser's storage that start so. */
  stored(prefix) {
    return this.page.evaluate(async (prefix) => {
      const done = (request) => new Promise((is) => (request.onsuccess = () => is(request.result)));
      const database = await done(indexedDB.open("fourfall"));
      const names = await done(database.transaction("files").objectStore("files").getAllKeys());
      database.close();
      return names.filter((name) => name.startsWith(prefix));
    }, prefix);
  }

  /** Drops pieces until the game is lost, and returns the native program's reading of its replay. */
  async lose(t, drop = () => this.keys("Space")) {
    await until(
      () => "the end of the game",
      async () => (await drop(), (await this.shown()).some((spot) => /game over/.test(spot.words))),
    );
    // The results ignore the last frantic presses.
    await sleep(700);
    const results = (await this.spots()).map((spot) => spot.words);
    const file = await this.download(t, "Watch replay", "Export");
    await this.press("Back", "Menu");
    return { results, file, state: JSON.parse(native(folder(t), "verify", file)) };
  }
}

/** The columns that the lowest row's cells fill. */
export const floor = (state) => state.board.at(-1).replace(/[A-Z]/g, "#");
