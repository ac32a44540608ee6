import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, folder, native, visit } from "./player.js";

const NAME = "<b>Narrow</b>";

test("a mode that is made on a phone opens from its link, in a new page or an open one", async (t) => {
  const { player } = await visit(t, PHONE);
  await player.press("Variants", /^New mode:/, "Create", /^Name/);
  await player.page.getByRole("textbox").fill(NAME);
  await player.press("Use it", "Well", "Width: less", "Mode", /^Share/, "Copy a link");
  const link = await player.page.getByRole("textbox").inputValue();
  const state = JSON.parse(native(folder(t), "sim", "--rules", link, "--inputs=drop"));
  assert.deepEqual([state.sheet, state.board[0].length], [NAME, 9]);

  const { hash } = new URL(link);
  const { player: friend } = await visit(t, { address: (site) => site.url + hash });
  await friend.sees(NAME);
  await friend.press("Keep", "Close", "Settings");
  await friend.page.evaluate((to) => (location.hash = to), hash);
  await friend.sees(NAME);
  await friend.press("Close");
  await friend.sees("Handling");

  // A reload does not offer the sheet again.
  await friend.page.reload();
  await friend.press("Variants", /^My modes:/, "Open");
  await friend.sees(/^<b>Narrow/);
});

test("a sheet's file opens from My modes", async (t) => {
  const { player } = await visit(t);
  const file = join(folder(t), "mine.toml");
  writeFileSync(file, "\uFEFFName = 'From a file'\r\nBase = Sprint\r\ntime_limit = 2:00\r\n");
  await player.press("Variants", /^My modes:/, "Open");
  const chooser = player.page.waitForEvent("filechooser");
  await player.press(/^Open a file/);
  await (await chooser).setFiles(file);
  await player.sees("From a file");
});
