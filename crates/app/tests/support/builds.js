import { after, before, describe, test } from "node:test";
import { launch, visit } from "./browser.js";
import { startServer, startSite } from "./servers.js";

export const BUILDS = { server: startServer, "static site": startSite };

/**
 * Defines tests for each build. `define` is given `it(name, body)`, whose body gets `open(route, options)`
 * for a new user's page, and the host.
 */
export function onBuilds(define, names = Object.keys(BUILDS)) {
  for (const name of names) {
    describe(name, () => {
      let browser;
      let host;
      before(async () => {
        browser = await launch();
        host = await BUILDS[name]();
      });
      after(() => Promise.all([browser?.close(), host?.close()]));
      // The service worker fetches the whole site again, which only the offline tests need.
      const opener =
        (t) =>
        (route = "", options = {}) =>
          visit(t, browser, new URL(route, host.url).href, { serviceWorkers: "block", ...options });
      define((title, body) => test(title, (t) => body(opener(t), host)));
    });
  }
}
