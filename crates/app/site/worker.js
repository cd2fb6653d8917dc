// Runs the WebAssembly engine away from the page, so that a long search never freezes the screen.

import start, { Engine } from "bindings/wasm.js";
import wasm from "bindings/wasm_bg.wasm";

const ready = start({ module_or_path: wasm }).then(() => new Engine());
ready.then(
  () => postMessage({ isReady: true }),
  (failure) => postMessage({ crash: String(failure) }),
);

addEventListener("message", async ({ data }) => {
  try {
    postMessage({ answer: (await ready).answer(data) });
  } catch (failure) {
    postMessage(typeof failure === "string" ? { refusal: failure } : { crash: String(failure) });
  }
});
