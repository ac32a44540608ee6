// The real terminal game, in tmux.

import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { FOURFALL, folder, until } from "./player.js";

/** The terminal game at 80x24, signed in to a server. */
export async function startTerminalGame(t, url, name) {
  const socket = `fourfall-${randomUUID()}`;
  const tmux = (...args) =>
    execFileSync("tmux", ["-u", "-L", socket, ...args], { encoding: "utf8" });
  // On a gentler signal the game would save into its folder while that is being removed.
  t.after(() => process.kill(Number(tmux("display-message", "-p", "#{pane_pid}")), "SIGKILL"));
  const home = folder(t);
  writeFileSync(`${home}/settings.toml`, "game.countdown = 0\nlook.reduced_motion = true\n");
  tmux(
    "new-session",
    "-d",
    "-x80",
    "-y24",
    `-eFOURFALL_HOME=${home}`,
    "-eLANGUAGE=en",
    FOURFALL,
    "--terminal",
  );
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
