// Loads the game with a progress bar, and says why if it cannot run.

import init, { label_key, start, update_is_ready } from "./fourfall.js";

const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
const failure = /** @type {HTMLElement} */ (document.getElementById("failure"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));

/** @typedef {Record<"simd" | "webGl" | "notLoaded" | "fault" | "loading", string>} Words */

/**
 * The page's few messages, in the first of the browser's languages that the game has.
 * @returns {Words}
 */
function findWords() {
  /** @type {unknown} */
  const parsed = JSON.parse(document.getElementById("words")?.textContent ?? "");
  const all = /** @type {Record<string, Words>} */ (parsed);
  const known = navigator.languages.map((tag) => all[tag.replace(/-.*/, "")]);
  return /** @type {Words} */ (known.find(Boolean) ?? all["en"]);
}

const words = findWords();

/** @param {string} text */
function fail(text) {
  failure.textContent = text;
  progress.hidden = true;
  loading.hidden = false;
}

/**
 * Hosts may compress the file or give it any type, so its length comes from index.html.
 * @returns {Promise<ArrayBuffer>}
 */
async function download() {
  const response = await fetch(new URL("fourfall_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, controller) {
      progress.value += chunk.length;
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** Over plain HTTP there are no service workers, and the game then needs its host each time. */
function workOffline() {
  const workers = window.isSecureContext ? navigator.serviceWorker : undefined;
  if (!workers) return;
  let isControlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (isControlled) update_is_ready();
    isControlled = true;
  });
  workers.register("worker.js").then((registration) => {
    // An installed game may stay open for weeks.
    window.addEventListener("focus", () => registration.update().catch(console.info));
  }, console.info);
  // A font may have been fetched before there was a worker, so the worker is told of each.
  new PerformanceObserver((list) => {
    for (const { name } of list.getEntries().filter(({ name }) => name.endsWith(".otf"))) {
      workers.ready.then(({ active }) => active?.postMessage(name), console.info);
    }
  }).observe({ type: "resource", buffered: true });
}

/** Only some browsers tell the layout. In the others, keys are learnt as they are pressed. */
async function labelKeys() {
  /** @type {Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */
  const browser = navigator;
  const layout = await browser.keyboard?.getLayoutMap();
  layout?.forEach((label, code) => label_key(code, label));
}

/** Checks the smallest module that needs SIMD, which has only a function type that returns `v128`. */
function hasSimd() {
  const module = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);
  return globalThis.WebAssembly?.validate(module);
}

async function boot() {
  progress.ariaLabel = words.loading;
  if (!hasSimd()) return fail(words.simd);
  try {
    await init({ module_or_path: await download() });
  } catch (error) {
    const why = error instanceof Error ? error.message : String(error);
    return fail(words.notLoaded.replace("{cause}", () => why));
  }
  try {
    await start();
  } catch {
    return fail(words.webGl);
  }
  loading.hidden = true;
  window.addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) fail(words.fault);
  });
  labelKeys().catch(console.info);
  workOffline();
}

await boot();
