// The real server on loopback, with the web build and an empty database.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Player, folder } from "./player.js";
import { TARGET } from "./site.js";

/** Starts `fourfall-server`, and returns its address. */
export async function startServer(t, ...flags) {
  const args = ["--listen=127.0.0.1:0", `--db=${folder(t)}/scores.db`, `--web=${TARGET}/web`];
  const server = spawn(`${TARGET}/debug/fourfall-server`, [...args, ...flags], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  t.after(() => server.kill());
  const [line] = await once(createInterface(server.stdout), "line");
  return `http://${line.match(/127\.0\.0\.1:\d+/)[0]}/`;
}

/** Follows a room's link in a new tab, as someone who has no name yet. */
export async function joinRoom(context, link, name, options = {}) {
  const player = await Player.open(context, link, options);
  await player.page.getByRole("textbox").fill(name);
  await player.keys("Enter");
  return player;
}
