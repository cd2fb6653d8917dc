// The bundles must work in Chrome 100, Firefox 115 and Safari 15.4. esbuild rewrites newer syntax for them, but it
// passes newer features through. These lists name the features that are most likely to be used by mistake.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { BUNDLED_APP } from "./support/servers.js";

/** Each key says what to write instead. */
const NEWER_STYLES = {
  "a class or a sibling selector": /:has\(|:nth-[a-z-]+\([^)]* of /g,
  "`transform`": /[{;](translate|rotate|scale):/g,
  "`em`, `vh` or `--window-height`": /\d(r?lh|[dsl]v(h|w|min|max)|cq[a-z]+)\b/g,
  "a colour of the theme, or `@supports`": /\b(color-mix|light-dark|ok(lch|lab))\(|\(from /g,
  // esbuild turns `<` and `>` into `not (…)`, which Chrome 100 and Safari 15.4 cannot read.
  "`<=`, `>=` and commas in a media query": /@media[^{]*\b(not|or) ?\([^{]*/g,
  "`flex-start` or `flex-end`": /justify-content:(start|end)/g,
  "an older layout": /@(container|scope|starting-style|property)|subgrid|[{;](mask|anchor-name|field-sizing):/g,
};

/** The type checker already refuses the language's newer built-ins, but it knows every browser interface. */
const NEWER_SCRIPTS = {
  "`min-` or `max-` in a media query": /matchMedia\("[^"]*[<>][^"]*/g,
  "`setAttribute`": /\.aria[A-Z]\w+/g,
  "a regular expression that does not look behind": /\(\?<[=!]/g,
  "an older method":
    /\.(checkVisibility|requestSubmit|showPicker|showPopover|startViewTransition)\b|AbortSignal\.|URL\.(canParse|parse)|requestIdleCallback/g,
};

for (const [file, features] of Object.entries({ "all.css": NEWER_STYLES, "main.js": NEWER_SCRIPTS })) {
  test(`the bundled ${file} uses nothing that the oldest browsers lack`, async () => {
    const code = await readFile(join(BUNDLED_APP, "app", file), "utf8");
    const unguarded = code.replace(/@supports[^{]*\{([^{}]*\{[^{}]*\})*\}/g, "");
    const faults = Object.entries(features).flatMap(([remedy, pattern]) =>
      (unguarded.match(pattern) ?? []).map((found) => `${found}: use ${remedy}`),
    );
    assert.deepEqual(faults, []);
  });
}
