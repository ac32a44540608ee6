// Runs the game's searches, away from the thread that draws. An empty message says that it is ready.

import init, { Searches } from "./search.js";

/** @param {Searches} searches */
function serve(searches) {
  // A message to itself lets new requests in between two steps, with none of a timer's delay.
  const turns = new MessageChannel();
  let isRunning = false;
  function goOn() {
    isRunning = searches.is_busy();
    if (isRunning) turns.port2.postMessage(null);
  }
  turns.port1.onmessage = () => {
    const reply = searches.step();
    if (reply) self.postMessage(reply);
    goOn();
  };
  self.onmessage = ({ data }) => {
    searches.receive(data);
    if (!isRunning) goOn();
  };
  self.postMessage(new Uint8Array());
}

/** Hosts may give the file any type, so it is not compiled as it streams in. */
async function start() {
  const response = await fetch(new URL("search_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`the host answered ${response.status}`);
  await init({ module_or_path: await response.arrayBuffer() });
  serve(new Searches());
}

// The page hears of an error, but not of a promise that was rejected.
start().catch(reportError);
