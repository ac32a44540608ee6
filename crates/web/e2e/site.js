// A plain static host on loopback, which keeps the game under a sub-path.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const TARGET = fileURLToPath(new URL("../../../target", import.meta.url));
const PATH = "/games/fourfall/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** `site.version` renames the build's version, as publishing a new one would. */
export async function host(t) {
  const index = await readFile(join(TARGET, "web/index.html"), "utf8");
  const [built] = index.match(/[0-9a-f]{16}/);
  const site = { version: built };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname;
    const name = path.slice(PATH.length).replace(site.version, built) || "index.html";
    let body = await readFile(join(TARGET, "web", name)).catch(() => null);
    if (!body || !path.startsWith(PATH)) return response.writeHead(404).end();
    if (["index.html", "worker.js"].includes(name)) {
      body = body.toString().replaceAll(built, site.version);
    }
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body);
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  site.url = `http://127.0.0.1:${server.address().port}${PATH}`;
  site.close = () => server.close().closeAllConnections();
  t.after(site.close);
  return site;
}
