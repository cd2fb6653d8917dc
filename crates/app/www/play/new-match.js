// Begins a match on this device: at once, from the form, or after another match.

/** @import { Level, SavedSitting, Seat, Settings, Sitter } from "../engine/protocol.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { MatchForm } from "./options.js" */
/** @import { Sitters } from "./saved.js" */
import { ask } from "../engine/client.js";
import { newGame, seatsOf } from "../engine/games.js";
import { LEVELS, USUAL_LEVEL } from "../engine/lists.js";
import { button, nameInput, page } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { keepDrawn } from "../shell/live.js";
import { formDraft } from "../shell/place.js";
import { prefer, preferences } from "../shell/preferences.js";
import { go } from "../shell/router.js";
import { text } from "../text/index.js";
import { matchChoices, playerChoice } from "./options.js";
import { rulesInLink } from "./rules-choice.js";
import { deleteOldBlankMatches, matches, newMatch } from "./saved.js";

/** @param {SavedSitting} saved */
export function startSitting(saved) {
  deleteOldBlankMatches();
  go(`#/play/${matches.put(newMatch({ isAided: false, ...saved })).id}`);
}

/** @type {(settings: Partial<Settings>, sitters: Sitters) => void} */
export const startMatch = (settings, sitters) => startSitting({ game: newGame(settings), sitters });

/** Seats the user as South, against this level. @type {(level: Level) => Sitters} */
export const against = (level) => ({ S: { name: "", level: null }, N: { name: "", level } });

/** @returns {Level} the level that the user last played against */
export function usualLevel() {
  const levels = matches
    .all()
    .flatMap(({ sitters, source, isTest }) => (source || isTest ? [] : Object.values(sitters)));
  return levels.find((sitter) => sitter.level)?.level ?? USUAL_LEVEL;
}

/** @param {Visit} visit */
export async function showNewMatch({ root, query, signal }) {
  const from = query.get("position");
  const blank = newGame({ rules: await rulesInLink(query, from ? "" : preferences.rules) }).settings;
  const position = from ? await ask("position", { text: from, rules: blank.rules }) : undefined;
  if (position)
    Object.assign(blank, { position: position.text, players: position.seats.length, first: position.starter });
  const level = LEVELS.find((level) => level === query.get("level")) ?? usualLevel();
  const own = position?.toMove ?? "S";
  /** @type {(seat: Seat) => Sitter} */
  const sitter = (seat) => ({ name: "", level: seat === own ? null : level });
  const seated = { S: sitter("S"), E: sitter("E"), N: sitter("N") };
  const { settings, sitters } = formDraft(root, { settings: blank, sitters: seated });

  const form = h("div", { class: "card stack new-match" });
  keepDrawn(form, () => formFields(settings, sitters, own), signal);
  const start = async () => {
    const { twoRounds = null, headStart = null } = /** @type {MatchForm} */ (settings);
    const saved = await ask("begin", { settings, two_rounds: twoRounds, head_start: headStart, sitters });
    if (!position) prefer({ rules: settings.rules });
    startSitting(saved);
  };
  const startButton = button(text("play-start"), start, { icon: "play", kind: "primary", class: "start" });
  fill(root, page(text("play-new-match"), position ? text("play-from-position") : null, form, startButton));
}

/**
 * Against the computer, the user's own seat is under "More options". People who play each other are listed together.
 * @param {MatchForm} settings
 * @param {Record<Seat, Sitter>} sitters
 * @param {Seat} own
 * @returns {import("../shell/dom.js").Child[]}
 */
function formFields(settings, sitters, own) {
  const row = (/** @type {Seat} */ seat) => seatRow(seat, sitters[seat], settings.players);
  const others = seatsOf(settings.players).filter((seat) => seat !== own);
  /** @type {(seats: Seat[]) => HTMLElement} */
  const rows = (seats) => {
    const opponents = seats.length > 1 ? "play-opponents" : "play-opponent";
    const legend = h("legend", {}, text(seats.includes(own) ? "play-who-plays" : opponents));
    return h("fieldset", {}, legend, h("div", { class: "stack" }, seats.map(row)));
  };
  if (others.some((seat) => !sitters[seat].level)) return matchChoices(settings, rows);
  const { name, level } = sitters[own];
  const seat = text(`seat-${own}`);
  const change = level
    ? text("play-change-computer", { seat, level: text(`level-${level}`) })
    : name && text("play-change-name", { seat, name });
  return matchChoices(settings, () => rows(others), { field: row(own), change });
}

/**
 * @param {Seat} seat
 * @param {Sitter} sitter changed as the user chooses
 * @param {number} players
 * @returns {HTMLElement}
 */
function seatRow(seat, sitter, players) {
  const name = nameInput(sitter.name, (typed) => Object.assign(sitter, { name: typed.trim() }));
  name.placeholder = text("play-name");
  name.setAttribute("aria-label", text("play-name-of", { seat: text(`seat-${seat}`) }));
  const player = playerChoice(
    seat,
    [{ value: "person", label: text("play-person") }],
    sitter.level ?? "person",
    (kind) => {
      sitter.level = kind === "person" ? null : kind;
    },
  );
  const level = sitter.level === "perfect" && players === 3 ? "perfect-of-three" : sitter.level;
  const detail = level && h("small", {}, text(`play-level-${level}`));
  return h("div", { class: "seat-row", "data-key": seat }, player, detail ?? name);
}
