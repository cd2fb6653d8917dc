// A language for tests. It is the English files with other letters, and with every word 40% longer.

import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parse, serialize, Visitor } from "@fluent/syntax";

const ENGLISH = new URL("../../languages/en/", import.meta.url);

/** Unicode keeps this tag for private use, so a browser has no dates or lists of its own for it. */
export const MADE_UP = "qps";

/** Each letter is as wide as the English one that it replaces, and none is in ASCII. */
const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áḃçḋéḟĝĥíĵķĺṁñóṗɋŕśţúṽŵẋýźÁḂÇḊÉḞĜĤÍĴĶĹṀÑÓṖɊŔŚŢÚṼŴẊÝŹ";

function lengthened(word) {
  const longer = word + word.toLowerCase().slice(0, Math.round(word.length * 0.4));
  return [...longer].map((letter) => ACCENTED[PLAIN.indexOf(letter)]).join("");
}

class Lengthener extends Visitor {
  visitTextElement(element) {
    element.value = element.value.replace(/⟦.⟧|[A-Za-z]+/g, (word) => (word[0] === "⟦" ? word : lengthened(word)));
  }
}

/** Writes the language's folder inside `parent`, as a translator would, and returns that folder. */
export async function writeMadeUpLanguage(parent) {
  const folder = join(parent, MADE_UP);
  await mkdir(folder);
  for (const name of await readdir(ENGLISH)) {
    const messages = parse(await readFile(new URL(name, ENGLISH), "utf8"), {});
    new Lengthener().visit(messages);
    await writeFile(join(folder, name), serialize(messages, {}));
  }
  return folder;
}
