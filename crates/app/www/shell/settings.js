import { labelled, text } from "../text/index.js";
import { button, choice, optionsFor, toggle } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { languageChooser } from "./language.js";
import { openPeople } from "./people.js";
import { LAYOUTS, prefer, preferences, SPEEDS, THEMES } from "./preferences.js";

export function openSettings() {
  const { speed, layout, theme, sound, preview, byHand } = preferences;
  const [previewWords, byHandWords] = [labelled("settings-preview"), labelled("settings-by-hand")];
  // A new language draws the screen again, which closes every dialog.
  const openAgain = () => openSettings().querySelector("select")?.focus();
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    text("settings-title"),
    languageChooser(openAgain),
    choice(text("settings-speed"), optionsFor("settings-speed", SPEEDS), speed, (speed) => prefer({ speed })),
    choice(text("settings-layout"), optionsFor("settings-layout", LAYOUTS), layout, (layout) => prefer({ layout })),
    choice(text("settings-theme"), optionsFor("settings-theme", THEMES), theme, (theme) => prefer({ theme })),
    toggle(text("settings-sound"), sound, (sound) => prefer({ sound })),
    toggle(previewWords.label, preview, (preview) => prefer({ preview }), previewWords.detail),
    toggle(byHandWords.label, byHand, (byHand) => prefer({ byHand }), byHandWords.detail),
    button(text("people-open"), openPeople, { icon: "people" }),
  );
  return dialog;
}
