// The static site's engine. `cargo xtask site` puts wasm.js and its WebAssembly beside this file.

import start, { Engine } from "./wasm.js";

const ready = start().then(() => new Engine());

addEventListener("message", async ({ data }) => {
  try {
    postMessage({ answer: (await ready).answer(data) });
  } catch (failure) {
    postMessage(typeof failure === "string" ? { refusal: failure } : { crash: String(failure) });
  }
});
