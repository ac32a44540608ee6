// The storage cases of crates/platform/tests/library, on Chromium's IndexedDB.
// `cargo xtask library-tests` builds them.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { launchBrowser } from "./player.js";
import { TARGET } from "./site.js";

const CASE_TIMEOUT_MS = 60_000;
const TYPES = { "/fourfall.js": "text/javascript", "/fourfall_bg.wasm": "application/wasm" };

/** Serves the cases' module and an empty page on loopback, and returns the page's address. */
async function serveCases(t) {
  const files = new Map([["/", { type: "text/html", body: "<!doctype html>" }]]);
  for (const [path, type] of Object.entries(TYPES)) {
    files.set(path, { type, body: await readFile(join(TARGET, "library-tests", path)) });
  }
  const server = createServer((request, response) => {
    const file = files.get(request.url);
    if (!file) return response.writeHead(204).end();
    response.writeHead(200, { "content-type": file.type }).end(file.body);
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

async function load(page, url) {
  await page.goto(url);
  await page.evaluate(async () => {
    window.cases = await import("/fourfall.js");
    await window.cases.default({ module_or_path: "/fourfall_bg.wasm" });
  });
}

/** A panic leaves the case's promise pending, so its message on the console is the failure. */
function runCase(page, name) {
  return new Promise((pass, fail) => {
    page.removeAllListeners("console").on("console", (message) => {
      if (message.type() === "error") fail(new Error(message.text()));
    });
    page.evaluate((name) => window.cases.run_case(name), name).then(pass, fail);
  });
}

test("the library's cases pass on IndexedDB", async (t) => {
  const url = await serveCases(t);
  const page = await (await launchBrowser(t)).newPage();
  const devtools = await page.context().newCDPSession(page);
  await page.exposeFunction("clearSiteData", () =>
    devtools.send("Storage.clearDataForOrigin", {
      origin: new URL(url).origin,
      storageTypes: "indexeddb",
    }),
  );
  await load(page, url);
  for (const name of await page.evaluate(() => window.cases.case_names())) {
    await t.test(name.replaceAll("_", " "), { timeout: CASE_TIMEOUT_MS }, async () => {
      try {
        await runCase(page, name);
      } catch (error) {
        // The module cannot be used after a panic.
        await load(page, url);
        throw error;
      }
    });
  }
});
