// Gives a test the app's own words, as the program sends them.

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
