// The real server behind a reverse proxy that speaks TLS and keeps the game under a path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { X509Certificate, createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request as httpRequest } from "node:http";
import { createServer } from "node:https";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, Player, folder, launchBrowser, until } from "./player.js";
import { startServer } from "./server.js";

const SUB_PATH = "/games/fourfall/";

/** A self-signed certificate for loopback, and the flag that makes Chromium trust just that one. */
function makeCertificate(t) {
  const cwd = folder(t);
  const command =
    "req -x509 -newkey rsa:2048 -nodes -days 1 -keyout key.pem -out cert.pem " +
    "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", command.split(" "), { cwd, stdio: "pipe" });
  const [key, cert] = ["key", "cert"].map((name) => readFileSync(`${cwd}/${name}.pem`));
  const publicKey = new X509Certificate(cert).publicKey.export({ type: "spki", format: "der" });
  const hash = createHash("sha256").update(publicKey).digest("base64");
  return { key, cert, trustFlag: `--ignore-certificate-errors-spki-list=${hash}` };
}

/**
 * Starts a server and its proxy, and returns `{ url, trustFlag, isHanging }`. While `isHanging` is
 * set, calls to the API get no answer. The test fails if the page asks for anything outside its path.
 */
async function startProxy(t) {
  const { hostname, port } = new URL(await startServer(t, "--behind-proxy"));
  const { key, cert, trustFlag } = makeCertificate(t);
  const proxy = { trustFlag, isHanging: false };
  const strays = [];
  const sockets = new Set();

  /** What to ask the server, or null if the request is not to be passed on. */
  function forwarded({ url, method, headers, socket }) {
    if (!url.startsWith(SUB_PATH)) {
      strays.push(url);
      socket.destroy();
      return null;
    }
    const path = url.slice(SUB_PATH.length - 1);
    if (proxy.isHanging && path.startsWith("/api/")) return null;
    return { path, method, headers: { ...headers, "x-forwarded-for": socket.remoteAddress } };
  }

  const server = createServer({ key, cert }, (request, response) => {
    const options = forwarded(request);
    if (!options) return;
    const upstream = httpRequest({ hostname, port, agent: false, ...options }, (answer) => {
      pipeline(answer, response.writeHead(answer.statusCode, answer.headers), () => {});
    });
    request.pipe(upstream).on("error", () => response.destroy());
  });
  server.on("upgrade", (request, socket) => {
    socket.on("error", () => {});
    const options = forwarded(request);
    if (!options) return;
    const headers = Object.entries(options.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const upstream = connect(Number(port), hostname);
    upstream.write(`GET ${options.path} HTTP/1.1\r\n${headers.join("")}\r\n`);
    pipeline(socket, upstream, socket, () => {});
  });
  server.on("connection", (socket) => sockets.add(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  t.after(() => assert.deepEqual(strays, []));
  proxy.url = `https://127.0.0.1:${server.address().port}${SUB_PATH}`;
  return proxy;
}

async function open(t, proxy, { url = proxy.url, ...options } = {}) {
  const context = await launchBrowser(t, { args: [proxy.trustFlag], ...options });
  return Player.open(context, url, { byTouch: options.hasTouch });
}

async function enterName(player, name) {
  await player.page.getByRole("textbox").fill(name);
  await player.press(/^(Use it|Join)$/);
}

test("behind TLS and under a path, the page, the leaderboards and a room all work", async (t) => {
  const proxy = await startProxy(t);
  const ada = await open(t, proxy);
  await ada.page.waitForFunction(() => navigator.serviceWorker.controller);

  // A game from before the name is chosen is posted once it is.
  await ada.setUpAsVeteran();
  await ada.press("Play");
  await ada.waitForPlay();
  await until(
    () => "the end of the game",
    async () => {
      await ada.keys("Space");
      return (await ada.pollSpots()).some((spot) => /game over/.test(spot.words));
    },
  );
  // The results ignore input at first.
  await sleep(1500);
  await ada.press("Menu", "Online", "Create");
  const socketOpened = ada.page.waitForEvent("websocket");
  await enterName(ada, "Ada");
  await ada.sees(/^Posted to the leaderboard \(Marathon, level 1\), in place 1/);
  assert.equal((await socketOpened).url(), `${proxy.url.replace("https", "wss")}api/v1/rooms`);
  const [, code] = (await ada.sees(/^Room \w+$/)).words.match(/^Room (\w+)/);

  const ben = await open(t, proxy, { url: `${proxy.url}#room=${code}` });
  await enterName(ben, "ada");
  await ben.sees(/The name ada is taken/);
  await enterName(ben, "Ben");
  await ben.press("Ready");
  await ada.press("Ready");
  await ben.sees(/^Versus · 0:0[1-9]/);
  await ben.press("Pause", "Yes");
  await ada.sees("You win the match: Ben has left");
  await ada.page.close();

  await ben.press("Online", /^Leaderboards:/, "Open");
  await ben.keys("ArrowRight");
  await ben.press(/^1\. Ada,/);
  await ben.sees("Played by Ada");
});

test("when the server hangs, a tap tries the leaderboards, the daily game and a room again", async (t) => {
  const proxy = await startProxy(t);
  const player = await open(t, proxy, PHONE);
  async function failAndTryAgain(...labels) {
    proxy.isHanging = true;
    await player.press(...labels);
    await player.sees(/it does not answer/);
    proxy.isHanging = false;
    await player.press("Try again");
  }

  await failAndTryAgain("Online", /^Leaderboards:/, "Open");
  await player.sees(/^Nobody is on this board/);
  await player.press("Back", /^New room:/, "Create");

  // A name that cannot be checked is accepted.
  await player.page.getByRole("textbox").fill("Ada");
  await failAndTryAgain("Use it");
  await player.sees(/^Room \w+$/);

  await failAndTryAgain("Leave", /^Daily game:/, "Play");
  await player.sees(/^Time left/);
});
