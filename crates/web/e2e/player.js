// Drives the game in Chromium. The game draws on a canvas, so a `Player` finds text and buttons in
// the hidden elements that the page keeps for screen readers, and clicks or taps where those are.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { TARGET, serveSite } from "./site.js";
import { openPage } from "./webdriver.js";

export const FOURFALL = join(TARGET, "debug/fourfall");
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
/** `firefox` or `webkit`, in which only the main tests can run. */
const OTHER_BROWSER = process.env.TEST_BROWSER;
const TIMEOUT_MS = Number(process.env.PATIENCE_MS ?? 60_000);
/** The game ignores the second half of a double click, and a hand that is still playing. */
const REST_MS = 550;
const DOUBLE_CLICK_REACH = 24;

/** Polls `check`, and returns its first truthy value. `describe` words the failure after a timeout. */
export async function until(describe, check) {
  const deadline = Date.now() + TIMEOUT_MS;
  while (Date.now() < deadline) {
    const found = await check();
    if (found) return found;
    await sleep(40);
  }
  assert.fail(`still waiting for ${await describe()}`);
}

/** Makes a temporary folder, which is removed when the test ends. */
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

/** Runs in a page. Without this promise, a warning follows the first game. */
function promiseToKeepStorage() {
  const value = { persist: async () => true };
  if (isSecureContext) Object.defineProperty(Navigator.prototype, "storage", { value });
}

/**
 * Starts Chromium with these `args`, and returns a context with the other options. With
 * `keepsStorage` off, it gives its own answer when the page asks it to keep its storage.
 */
export async function launchBrowser(t, { args = [], keepsStorage = true, ...options } = {}) {
  const findChromium = () => execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const scale = `--force-device-scale-factor=${options.deviceScaleFactor ?? 1}`;
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? findChromium(),
    args: ["--enable-unsafe-swiftshader", "--disable-quic", scale, ...args],
  });
  t.after(() => browser.close());
  const context = await browser.newContext({ viewport: { width: 900, height: 620 }, ...options });
  if (keepsStorage) await context.addInitScript(promiseToKeepStorage);
  return context;
}

/**
 * Opens the game in a new browser with empty storage. `before` runs in each page before its own
 * scripts. The test fails if the page throws, or sends a request to another host.
 */
export async function visit(t, { before, address = (site) => site.url, ...options } = {}) {
  const site = await serveSite(t);
  if (OTHER_BROWSER) return { site, player: await WebDriverPlayer.open(t, site.url) };
  const context = await launchBrowser(t, options);
  const errors = [];
  const url = address(site);
  context.on("weberror", (error) => errors.push(String(error.error())));
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) errors.push(request.url());
  });
  t.after(() => assert.deepEqual(errors, []));
  if (before) await context.addInitScript(before);
  const player = await Player.open(context, url, { byTouch: options.hasTouch, hasServer: false });
  return { site, context, player };
}

/** The `[x, y]` of the middle of a spot. */
export const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

function hasWords(spot, wanted) {
  return wanted instanceof RegExp ? wanted.test(spot.words) : spot.words === wanted;
}

export class Player {
  constructor(page, devtools, { byTouch = false, hasServer = true }) {
    this.page = page;
    this.devtools = devtools;
    this.byTouch = byTouch;
    this.hasServer = hasServer;
    this.lastPress = { at: [0, 0], unixMs: 0 };
  }

  /** Opens the game in a new tab, and waits for it to load. */
  static async open(context, url, options = {}) {
    const page = await context.newPage();
    const player = new Player(page, await context.newCDPSession(page), options);
    await page.goto(url);
    await page.locator("#loading").waitFor({ state: "hidden", timeout: TIMEOUT_MS });
    return player;
  }

  /** Every text and button on the screen, each with its rectangle. */
  spots() {
    const read = (element) => ({
      words: element.textContent,
      isButton: element.role === "button",
      ...element.getBoundingClientRect().toJSON(),
    });
    return this.page.evaluate(`[...document.querySelector("#mirror").children].map(${read})`);
  }

  /** Like `spots`, but gives none while the page reloads, and resumes a game that has stalled. */
  async pollSpots() {
    const spots = await this.spots().catch(() => []);
    // The game pauses itself when a busy machine makes it stall.
    if (spots.some((spot) => spot.words.includes("was held up"))) {
      await sleep(REST_MS);
      await this.pressAt(spots.find((spot) => spot.words === "Resume"));
    }
    // The home screen's buttons move once the page has found that its host is no server.
    if (!this.hasServer && spots.some((spot) => spot.words === "Online")) return [];
    return spots;
  }

  /** Waits for these words, or for a match of this pattern, and returns where they are. */
  sees(wanted) {
    return this.waitForSpot(wanted, (spot) => hasWords(spot, wanted));
  }

  seesButton(wanted) {
    return this.waitForSpot(wanted, (spot) => spot.isButton && hasWords(spot, wanted));
  }

  /** Returns the last spot that passes the test, since a dialog comes after what it covers. */
  waitForSpot(description, test) {
    const describe = async () => {
      const words = (await this.pollSpots()).map((spot) => spot.words);
      return `${description} among: ${words.join(" | ")}`;
    };
    return until(describe, async () => (await this.pollSpots()).findLast(test));
  }

  /** Waits until the page has drawn a whole frame. */
  async waitForFrame() {
    const twoCallbacks = () =>
      new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    // This throws if a press has made the page reload.
    await this.page.evaluate(twoCallbacks).catch(() => {});
  }

  /** Presses each button in turn, with the mouse or a finger. */
  async press(...labels) {
    for (const label of labels) await this.pressAt(await this.seesButton(label));
  }

  async pressAt(spot) {
    const [x, y] = middle(spot);
    const [lastX, lastY] = this.lastPress.at;
    if (this.byTouch || Math.hypot(x - lastX, y - lastY) <= DOUBLE_CLICK_REACH) await this.rest();
    if (this.byTouch) {
      await this.page.touchscreen.tap(x, y);
    } else {
      await this.page.mouse.click(x, y);
    }
    await this.waitForFrame();
    this.lastPress = { at: [x, y], unixMs: Date.now() };
  }

  /** Waits until the next press cannot be taken for a part of the last one. */
  rest() {
    return sleep(Math.max(0, this.lastPress.unixMs + REST_MS - Date.now()));
  }

  /** Lets the page lose the focus, which Playwright pretends that every page has. */
  async allowBlur() {
    for (const enabled of [true, false]) {
      await this.devtools.send("Emulation.setFocusEmulationEnabled", { enabled });
    }
  }

  /** Lets the page be hidden too. Only Playwright's own session can, and it has no public API. */
  async allowHiding() {
    const session = this.page._connection.toImpl(this.page).delegate._mainFrameSession._client;
    await session.send("Emulation.setFocusEmulationEnabled", { enabled: false });
  }

  /** Taps these space-separated keys. */
  async keys(names) {
    for (const name of names.split(" ")) await this.page.keyboard.press(name);
  }

  /** Sends a touch event with a finger at each point. `unixMs` is its time, by default now. */
  sendTouch(type, points, unixMs) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    const timestamp = unixMs === undefined ? undefined : unixMs / 1000;
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }

  /** From a newcomer's home screen, shows every figure and sets the countdown to 0 s. */
  async setUpAsVeteran() {
    await this.press("Settings", "Game", "Figures and advice: less");
    await this.press(...Array(3).fill("Countdown: less"), "Back");
  }

  /** Starts a mode from the home screen, and waits until its countdown is over. */
  async start(mode) {
    await this.press(new RegExp(`^${mode}:`), "Play");
    await this.waitForPlay();
    if (this.byTouch) await this.rest();
  }

  waitForPlay() {
    const isInPlay = async () => {
      const words = (await this.pollSpots()).map((spot) => spot.words);
      return words.includes("Pause") && !words.some((text) => text.startsWith("Starting in"));
    };
    return until(() => "the end of the countdown", isInPlay);
  }

  /** Presses these buttons, and returns the path of the file that they download. */
  async download(t, ...labels) {
    const downloadEvent = this.page.waitForEvent("download");
    await this.press(...labels);
    const download = await downloadEvent;
    const path = join(folder(t), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  async upload(path) {
    const chooserEvent = this.page.waitForEvent("filechooser");
    await this.press("Settings", "Data", /^A backup or a replay/);
    await (await chooserEvent).setFiles(path);
  }

  /** The keys in the browser's storage that start with `prefix`. */
  stored(prefix) {
    return this.page.evaluate(async (prefix) => {
      const resultOf = (request) =>
        new Promise((resolve) => {
          request.onsuccess = () => resolve(request.result);
        });
      const database = await resultOf(indexedDB.open("fourfall"));
      const names = await resultOf(database.transaction("files").objectStore("files").getAllKeys());
      database.close();
      return names.filter((name) => name.startsWith(prefix));
    }, prefix);
  }

  /**
   * Drops pieces until the game is lost, and goes back to the home screen. Returns the words of the
   * results, the replay's file, and the state that the native `verify` prints for it.
   */
  async lose(t, drop = () => this.keys("Space")) {
    await until(
      () => "the end of the game",
      async () => {
        await drop();
        return (await this.pollSpots()).some((spot) => /game over/.test(spot.words));
      },
    );
    // The results ignore input at first, so that a late drop does not press a button.
    await sleep(700);
    const results = (await this.spots()).map((spot) => spot.words);
    const file = await this.download(t, "Watch replay", "Export");
    await this.press("Back", "Menu");
    return { results, file, state: JSON.parse(native(folder(t), "verify", file)) };
  }
}

/** Runs in a page, and keeps what it would download. */
function catchDownloads() {
  HTMLAnchorElement.prototype.click = function () {
    window.download = { name: this.download, blob: window.lastBlob };
  };
  const createObjectURL = URL.createObjectURL;
  URL.createObjectURL = (blob) => createObjectURL((window.lastBlob = blob));
}

/** WebDriver cannot reach the browser's own dialogs, so files come and go within the page. */
class WebDriverPlayer extends Player {
  static async open(t, url) {
    const page = await openPage(t, OTHER_BROWSER);
    const reload = page.reload;
    page.reload = () => reload().then(() => page.evaluate(promiseToKeepStorage));
    await page.goto(url);
    await page.evaluate(promiseToKeepStorage);
    const player = new WebDriverPlayer(page, null, { hasServer: false });
    await player.seesButton("Settings");
    return player;
  }

  async download(t, ...labels) {
    await this.page.evaluate(catchDownloads);
    await this.press(...labels);
    const take = async () => {
      const { name, blob } = window.download ?? {};
      delete window.download;
      return blob && { name, bytes: [...new Uint8Array(await blob.arrayBuffer())] };
    };
    const { name, bytes } = await until(
      () => "a download",
      () => this.page.evaluate(take),
    );
    const path = join(folder(t), name);
    writeFileSync(path, Buffer.from(bytes));
    return path;
  }

  async upload(path) {
    await this.press("Settings", "Data");
    const drop = ({ name, bytes }) => {
      const files = [new File([new Uint8Array(bytes)], name)];
      dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { files } }));
    };
    await this.page.evaluate(drop, { name: basename(path), bytes: [...readFileSync(path)] });
  }
}
