import { text } from "../text/index.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { openSettings, prefer, preferenceChanges, preferences } from "./preferences.js";

/** Each section's screen, with the other screens that belong to it. */
const SECTIONS = /** @type {const} */ ([
  ["new", "play"],
  ["learn", "rules", "origins"],
  ["puzzles", "sheet"],
  ["study", "studies", "editor", "review"],
  ["tables", "tournaments"],
  ["matches"],
]);

const links = SECTIONS.map(([name]) => h("a", { href: `#/${name}` }, text.app.sections[name]));

const sound = button(text.app.settings.sound, () => prefer({ sound: !preferences.sound }), {
  icon: "sound",
  kind: "icon-only",
});

function showSound() {
  sound.setAttribute("aria-pressed", String(preferences.sound));
  sound.firstElementChild?.replaceWith(icon(preferences.sound ? "sound" : "muted"));
}

showSound();
preferenceChanges.addEventListener("change", showSound);

export const header = h(
  "header",
  { class: "top-bar" },
  h("a", { class: "brand", href: "#/" }, icon("back"), h("img", { src: "images/icon.svg", alt: "" }), text.app.name),
  h("nav", { "aria-label": text.app.navigation }, links),
  sound,
  button(text.app.settings.title, openSettings, { icon: "settings", kind: "icon-only" }),
);

/** @param {string} screen */
export function markSection(screen) {
  header.classList.toggle("at-home", screen === "");
  links.forEach((link, index) => {
    link.setAttribute("aria-current", String(SECTIONS[index]?.some((name) => name === screen)));
  });
}
