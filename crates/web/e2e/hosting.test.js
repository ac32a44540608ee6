import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { Player, launchBrowser, until, visit } from "./player.js";
import { TARGET, serveSite } from "./site.js";

test("without WebGL it says so plainly", async (t) => {
  const page = await (await launchBrowser(t, { args: ["--disable-3d-apis"] })).newPage();
  await page.goto((await serveSite(t)).url);
  await page.getByText("fourfall needs WebGL").waitFor();
});

test("without SIMD it says so plainly", async (t) => {
  const page = await (await launchBrowser(t)).newPage();
  await page.addInitScript("WebAssembly.validate = () => false");
  await page.goto((await serveSite(t)).url);
  await page.getByText("fourfall needs WebAssembly with SIMD").waitFor();
});

test("it shows progress while it loads, and says if that fails", async (t) => {
  const page = await (await launchBrowser(t)).newPage();
  const wasmRequested = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto((await serveSite(t)).url, { waitUntil: "commit" });
  const download = await wasmRequested;
  assert.ok(await page.getByRole("progressbar").isVisible());
  await download.fulfill({ status: 503 });
  await page.getByText("could not be loaded: the host answered 503").waitFor();
});

test("it can be installed", async (t) => {
  const { player } = await visit(t);
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  const { installabilityErrors } = await player.devtools.send("Page.getInstallabilityErrors");
  // A test's browser context is always incognito, which is no fault of the page.
  const errors = installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito");
  assert.deepEqual(errors, []);
});

test("it plays and keeps its games over plain HTTP, as on a local network", async (t) => {
  const { player } = await visit(t, {
    args: ["--host-resolver-rules=MAP fourfall.test 127.0.0.1", "--no-proxy-server"],
    address: (site) => site.url.replace("127.0.0.1", "fourfall.test"),
  });
  assert.equal(await player.page.evaluate("isSecureContext"), false);
  await player.start("Sprint");
  await player.lose(t);
  await player.sees(/^Keep your games safe/);
  assert.equal((await player.stored("replays/")).length, 1);
});

test("on a plain host it offers nothing that needs the server", async (t) => {
  const { player } = await visit(t);
  await player.sees("Train");
  const offersOnline = async () => (await player.spots()).some((spot) => spot.words === "Online");
  await until(
    () => "Online to go",
    async () => !(await offersOnline()),
  );
});

test("xtask serves it on loopback", async (t) => {
  const args = ["web", "--serve", "--no-build", "--port=0"];
  const xtask = spawn(`${TARGET}/debug/xtask`, args, { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => xtask.kill());
  const [line] = await once(createInterface(xtask.stdout), "line");
  const player = await Player.open(
    await launchBrowser(t),
    line.match(/http:\/\/127.0.0.1:\d+\//)[0],
  );
  await player.sees(/^Marathon:/);
});
