// Firefox and WebKit, which Playwright drives only in builds of its own. `openPage` gives the part
// of Playwright's `Page` that the main tests use, over WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder, Key } from "selenium-webdriver";

const BROWSERS = {
  firefox: {
    driver: "geckodriver",
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } },
    },
  },
  webkit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

/** Playwright's names for the keys that are not characters. */
const KEYS = {
  ArrowDown: Key.ARROW_DOWN,
  ArrowLeft: Key.ARROW_LEFT,
  ArrowRight: Key.ARROW_RIGHT,
  Control: Key.CONTROL,
  End: Key.END,
  Enter: Key.RETURN,
  Space: Key.SPACE,
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startSession(t, { driver, capabilities }) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const server = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  await once(server, "spawn");
  let session;
  t.after(() => Promise.resolve(session?.quit()).finally(() => server.kill()));
  while (server.exitCode === null && !(await fetch(`${url}/status`).catch(() => null))) {
    await sleep(50);
  }
  session = await new Builder().usingServer(url).withCapabilities(capabilities).build();
  await session.manage().window().setRect({ width: 900, height: 720 });
  return session;
}

/** Starts the browser with this name, with empty storage. It needs a display. */
export async function openPage(t, name) {
  const session = await startSession(t, BROWSERS[name]);
  const key = (name) => KEYS[name] ?? name;
  return {
    goto: (url) => session.get(url),
    reload: () => session.navigate().refresh(),
    evaluate: (script, argument) =>
      session.executeScript(
        typeof script === "string" ? `return ${script}` : script,
        argument ?? null,
      ),
    mouse: {
      click: (x, y) =>
        session
          .actions()
          .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
          .click()
          .perform(),
    },
    keyboard: {
      down: (name) => session.actions().keyDown(key(name)).perform(),
      up: (name) => session.actions().keyUp(key(name)).perform(),
      press: (name) => session.actions().keyDown(key(name)).keyUp(key(name)).perform(),
    },
  };
}
