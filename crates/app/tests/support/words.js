// Gives a test the app's own words, as the program sends them.

import assert from "node:assert/strict";
import { useLanguage } from "../../www/text/index.js";
import { startServer } from "./servers.js";

/** The messages of one language, as a running server sends them to a browser. */
export async function catalogueOf(server, tag) {
  const version = (await fetch(server.url)).headers.get("baawa-app");
  return (await fetch(new URL(`${version}/languages/${tag}.json`, server.url))).json();
}

/** After this, `text` from the app's own module works in the test too. */
export async function loadWords(tag = "en") {
  const server = await startServer();
  try {
    useLanguage(tag, await catalogueOf(server, tag));
  } finally {
    await server.close();
  }
}

/**
 * Lets a test name a control in English, whatever the page's language. Returns a function that gives a pattern for
 * the translation of an English message. In the English, `…` stands for each value.
 */
export async function translator(server, tag) {
  const [english, other] = await Promise.all([catalogueOf(server, "en"), catalogueOf(server, tag)]);
  const written = (message) => [message].flat().map((part) => (typeof part === "string" ? part : "…"));
  const asPattern = (part) =>
    part === "…" ? ".+" : part.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replace(/\s+/g, "\\s");
  return (words) => {
    const ids = Object.keys(english.own).filter((id) => written(english.own[id]).join("") === words);
    assert.ok(ids.length > 0, `no message says “${words}”`);
    return new RegExp(`^(${ids.map((id) => written(other.own[id]).map(asPattern).join("")).join("|")})$`);
  };
}
