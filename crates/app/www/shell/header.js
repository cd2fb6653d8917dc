import { text } from "../text/index.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { openPeople, peopleChanges, playersName } from "./people.js";
import { openSettings, prefer, preferenceChanges, preferences } from "./preferences.js";

/** Each row names the screen that a link of the top bar leads to, and then the other screens of that section. */
const SECTIONS = /** @type {const} */ ([
  ["new", "play"],
  ["learn", "rules", "origins", "kit"],
  ["progress", "course", "practice"],
  ["puzzles", "sheet"],
  ["study", "studies", "editor", "review"],
  ["tables", "tournaments"],
  ["matches"],
]);

const links = SECTIONS.map(([name]) => h("a", { href: `#/${name}` }, text.app.sections[name]));

const toggleSound = () => prefer({ sound: !preferences.sound });
const sound = button(text.app.settings.sound, toggleSound, { icon: "sound", kind: "icon-only" });

function showSound() {
  sound.setAttribute("aria-pressed", String(preferences.sound));
  sound.firstElementChild?.replaceWith(icon(preferences.sound ? "sound" : "muted"));
}

showSound();
preferenceChanges.addEventListener("change", showSound);

const player = h("button", { class: "button quiet player", type: "button", onclick: openPeople });

function showPlayer() {
  const name = playersName();
  player.hidden = !name;
  player.setAttribute("aria-label", text.people.playing(name ?? ""));
  player.replaceChildren(icon("person"), h("span", { class: "truncated" }, name));
}

showPlayer();
peopleChanges.addEventListener("change", showPlayer);

const logo = h("img", { src: document.querySelector("link[rel=icon]")?.getAttribute("href"), alt: "" });
const brand = h("a", { class: "inline brand", href: "#/" }, icon("back"), logo, text.app.name);
const navigation = h("nav", { "aria-label": text.app.navigation }, links);
const settings = button(text.app.settings.title, openSettings, { icon: "settings", kind: "icon-only" });

export const header = h("header", { class: "inline top-bar" }, brand, navigation, player, sound, settings);

/** @param {string} screen */
export function markSection(screen) {
  header.classList.toggle("at-home", screen === "");
  links.forEach((link, index) => {
    link.setAttribute("aria-current", String(SECTIONS[index]?.some((name) => name === screen)));
  });
}
