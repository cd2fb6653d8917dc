// The browser's store, and files on their way into it.

import { readFileSync } from "node:fs";
import { press, settled } from "./browser.js";

/** What a release stored. */
export function fixture(version) {
  return JSON.parse(readFileSync(new URL(`../fixtures/storage-${version}.json`, import.meta.url)));
}

export async function store(page, entries) {
  await page.evaluate((entries) => {
    for (const [key, value] of Object.entries(entries)) {
      localStorage.setItem(key, typeof value === "string" ? value : JSON.stringify(value));
    }
  }, entries);
  await page.reload();
  await settled(page);
}

/** Leaves room for so many characters. */
export function fillStore(page, room = 0) {
  return page.evaluate((room) => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
    }
    localStorage.setItem("filler", localStorage.getItem("filler").slice(room));
  }, room);
}

/** Opens the dialog, unless it is open. */
export async function importFile(page, content) {
  if (!(await page.locator("dialog[open]").count())) await press(page, "Import");
  const file = { name: "match.ogn", mimeType: "text/plain", buffer: Buffer.from(content) };
  await page.locator('input[type="file"]').setInputFiles(file);
}

export function rows(page) {
  return page.locator(".match-list li");
}

export async function secondTab(page, url = page.url()) {
  const other = await page.context().newPage();
  await other.goto(url);
  await settled(other);
  return other;
}

/** As a tab that the browser has put to sleep: it hears nothing of what other tabs store. */
export function deafen(page) {
  return page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
}
