// Runs the WebAssembly engine away from the page, so that a long search never freezes the screen.

import start, { Engine } from "bindings/wasm.js";

// The page sends the engine's bytes. It fetches them while this file is on its way, which saves a round trip.
const bytes = new Promise((resolve) => addEventListener("message", ({ data }) => data.wasm && resolve(data.wasm)));
const ready = bytes.then((wasm) => start({ module_or_path: wasm })).then(() => new Engine());
ready.then(
  () => postMessage({ isReady: true }),
  (failure) => postMessage({ crash: String(failure) }),
);

addEventListener("message", async ({ data }) => {
  if (data.wasm) return;
  try {
    postMessage({ answer: (await ready).answer(data) });
  } catch (failure) {
    postMessage(typeof failure === "string" ? { refusal: failure } : { crash: String(failure) });
  }
});
