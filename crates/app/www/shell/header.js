import { unsavedSign } from "../backup/safety.js";
import { text } from "../text/index.js";
import { iconButton } from "./controls.js";
import { h, redraw } from "./dom.js";
import { icon } from "./icons.js";
import { openPeople, peopleChanges, playersName } from "./people.js";
import { prefer, preferenceChanges, preferences } from "./preferences.js";
import { openSettings } from "./settings.js";
import { health } from "./storage.js";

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

const header = h("header", { class: "inline top-bar" });
let screenShown = "";

/** @param {string} screen */
export function markSection(screen) {
  screenShown = screen;
  draw();
}

function draw() {
  header.classList.toggle("at-home", screenShown === "");
  redraw(header, () => {
    const logo = h("img", { src: document.querySelector("link[rel=icon]")?.getAttribute("href"), alt: "" });
    const brand = h("a", { class: "inline brand", href: "#/" }, icon("back"), logo, text("app-name"));
    const links = SECTIONS.map((screens) => {
      const isCurrent = screens.some((name) => name === screenShown);
      return h("a", { href: `#/${screens[0]}`, "aria-current": String(isCurrent) }, text(`section-${screens[0]}`));
    });
    const navigation = h("nav", { "aria-label": text("app-sections") }, links);
    const settings = iconButton(text("settings-title"), "settings", openSettings);
    return [brand, navigation, unsavedSign(), playerButton(), soundButton(), settings];
  });
}

function playerButton() {
  const name = playersName();
  if (!name) return null;
  const attributes = { class: "button quiet player", type: "button", "aria-label": text("people-playing", { name }) };
  return h("button", { ...attributes, onclick: openPeople }, icon("person"), h("span", { class: "truncated" }, name));
}

function soundButton() {
  const toggle = () => prefer({ sound: !preferences.sound });
  const sound = iconButton(text("settings-sound"), preferences.sound ? "sound" : "muted", toggle);
  sound.setAttribute("aria-pressed", String(preferences.sound));
  return sound;
}

/** @returns {HTMLElement} the top bar, which the router draws again for each screen and so for each language */
export function topBar() {
  preferenceChanges.addEventListener("change", draw);
  peopleChanges.addEventListener("change", draw);
  health.addEventListener("write", draw);
  return header;
}
