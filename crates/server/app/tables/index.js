import text from "../text/en/tables.js";

/**
 * Shows the screen for a route that begins `#/tables`.
 * @param {HTMLElement} root
 * @param {string[]} _path The parts of the route after `tables`.
 * @returns {() => void} Its clean-up.
 */
export function showTables(root, _path) {
  const heading = document.createElement("h1");
  heading.textContent = text.title;
  root.replaceChildren(heading);
  return () => heading.remove();
}

/**
 * The first screen's list of this device's tables.
 * @returns {HTMLElement}
 */
export function myTables() {
  const section = document.createElement("section");
  section.className = "my-tables";
  return section;
}

/** @param {import("../shell/router.js").Visit} visit */
export function showTableScreen({ root, path, signal }) {
  signal.addEventListener("abort", showTables(root, path));
}
