// A plain static host on loopback, which keeps the game under a sub-path.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Cargo's target folder. */
export const TARGET = fileURLToPath(new URL("../../../target", import.meta.url));
const SUB_PATH = "/games/fourfall/";
const CONTENT_TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/**
 * Serves the web build until the test ends, and returns `{ url, version, close }`.
 * Setting `version` serves the same build under that version, as if a new one had been published.
 */
export async function serveSite(t) {
  const index = await readFile(join(TARGET, "web/index.html"), "utf8");
  const [builtVersion] = index.match(/[0-9a-f]{16}/);
  const site = { version: builtVersion };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname;
    const name = path.slice(SUB_PATH.length).replace(site.version, builtVersion) || "index.html";
    let body = await readFile(join(TARGET, "web", name)).catch(() => null);
    if (!body || !path.startsWith(SUB_PATH)) return response.writeHead(404).end();
    if (["index.html", "worker.js"].includes(name)) {
      body = body.toString().replaceAll(builtVersion, site.version);
    }
    response.writeHead(200, {
      "content-type": CONTENT_TYPES[extname(name)] ?? "application/octet-stream",
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  site.close = () => server.close().closeAllConnections();
  t.after(site.close);
  return site;
}
