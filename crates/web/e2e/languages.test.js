import assert from "node:assert/strict";
import { test } from "node:test";
import { launchBrowser, until, visit } from "./player.js";
import { serveSite } from "./site.js";

/** The fonts that a page has asked for so far. */
function fetchedFonts({ page }) {
  return page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => name.match(/NotoSans-(\w+)\.otf$/)?.[1] ?? []),
  );
}

function waitUntilKept({ page }, path) {
  const isKept = () => page.evaluate(async (path) => !!(await caches.match(path)), path);
  return until(
    () => `${path} to be kept`,
    () => isKept().catch(() => false),
  );
}

test("it follows the browser's language, and keeps that font for offline play", async (t) => {
  const { site, player } = await visit(t, { locale: "ja-JP" });
  await player.sees(/^マラソン/);
  assert.equal(await player.page.locator("html").getAttribute("lang"), "ja");
  assert.deepEqual(await fetchedFonts(player), ["Japanese"]);
  await waitUntilKept(player, `${site.version}/NotoSans-Japanese.otf`);

  // The worker of a new version fetches the font before the page has asked for it.
  await player.press("設定");
  site.version = "0123456789abcdef";
  await player.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await waitUntilKept(player, `${site.version}/NotoSans-Japanese.otf`);
  await player.press("戻る");
  await player.page.locator(`meta[content="${site.version}"]`).waitFor({ state: "attached" });
  site.close();
  await player.page.reload();
  await player.sees(/^マラソン/);
});

test("a language that cannot be fetched is reported, and comes when it can", async (t) => {
  const { player } = await visit(t, { serviceWorkers: "block" });
  await player.page.route("**/*.otf", (route) => route.fulfill({ body: "<!doctype html>" }));
  await player.press("Settings", "Look", "Language: less");
  await player.sees(/^The language could not be loaded/);
  await player.page.unroute("**/*.otf");
  await player.seesButton("返回");
  await player.page.reload();
  await player.seesButton("设置");
});

test("a name typed through an input method fetches only the fonts that it needs", async (t) => {
  const { player } = await visit(t);
  await player.press("Variants", /^New mode:/, "Create", /^Name/);
  assert.deepEqual(await fetchedFonts(player), []);
  const type = async (text) => {
    const caret = { selectionStart: 1, selectionEnd: 1 };
    await player.devtools.send("Input.imeSetComposition", { text: "s", ...caret });
    await player.devtools.send("Input.insertText", { text });
  };
  const waitForFonts = (fonts) =>
    until(
      async () => `${fonts}, after ${await fetchedFonts(player)}`,
      async () => String(await fetchedFonts(player)) === String(fonts),
    );
  await type("さくら");
  await player.press("Use it");
  await player.sees(/さくら/);
  await waitForFonts(["Japanese"]);

  // This syllable is not among the common ones.
  await player.press(/^Name/);
  await type("똠");
  await player.press("Use it");
  await waitForFonts(["Japanese", "Korean", "RareHangul"]);
});

test("the page's own errors are in the browser's language", async (t) => {
  const context = await launchBrowser(t, { locale: "es-MX" });
  await context.addInitScript("WebAssembly.validate = () => false");
  const page = await context.newPage();
  await page.goto((await serveSite(t)).url);
  await page.getByText("fourfall necesita WebAssembly").waitFor();
});
