/** @import { Level, Seat, Settings, Sitter } from "../engine/protocol.js" */
/** @import { Terms } from "./options.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { SavedMatch, Sitters } from "./saved.js" */

import { seatMark } from "../board/board.js";
import { ask } from "../engine/client.js";
import { newGame, seatsOf } from "../engine/games.js";
import { LEVELS } from "../engine/lists.js";
import { button, page, select } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { formDraft } from "../shell/place.js";
import { prefer, preferences } from "../shell/preferences.js";
import { go } from "../shell/router.js";
import { text } from "../text/index.js";
import { computerOptions, matchChoices } from "./options.js";
import { rulesInLink } from "./rules-choice.js";
import { matches, newMatch, sweepBlankMatches } from "./saved.js";

const LONGEST_NAME = 24;

/**
 * @param {Partial<Settings>} settings
 * @param {Sitters} sitters
 * @param {Partial<SavedMatch> & { moves?: string }} [more] with any moves that are made before play begins
 */
export function startMatch(settings, sitters, { moves, ...more } = {}) {
  sweepBlankMatches();
  go(`#/play/${matches.put({ ...newMatch(newGame(settings, moves), sitters), isAided: false, ...more }).id}`);
}

/** The user as South. @type {(level: Level) => Sitters} */
export const against = (level) => ({ S: { name: "", level: null }, N: { name: "", level } });

/** @returns {Level} the level that the user last played against */
export function usualLevel() {
  const levels = matches.all().flatMap(({ sitters, source }) => (source ? [] : Object.values(sitters)));
  return levels.find((sitter) => sitter.level)?.level ?? "easy";
}

/** @param {Visit} visit */
export async function showNewMatch({ root, query }) {
  const words = text.play;
  const from = query.get("position");
  const blank = newGame({ rules: await rulesInLink(query, from ? "" : preferences.rules) }).settings;
  const position = from ? await ask("position", { text: from, rules: blank.rules }) : undefined;
  if (position)
    Object.assign(blank, { position: position.text, players: position.seats.length, first: position.starter });
  const level = LEVELS.find((level) => level === query.get("level")) ?? usualLevel();
  /** @type {(seat: Seat) => Sitter} */
  const sitter = (seat) => ({ name: "", level: seat === (position?.toMove ?? "S") ? null : level });
  const seated = { S: sitter("S"), E: sitter("E"), N: sitter("N") };
  const { settings, sitters } = formDraft(root, { settings: blank, sitters: seated });

  const fields = matchChoices(settings, (seats) => seats.map((seat) => seatRow(seat, sitters[seat], seats.length)));
  const start = async () => {
    const { twoRounds, headStart, ...plain } = /** @type {Terms} */ (settings);
    const agreed = headStart ? await ask("head_start", { game: newGame(plain), given: headStart }) : plain;
    await ask("state", { game: newGame(agreed) });
    if (!position) prefer({ rules: settings.rules });
    const seated = Object.fromEntries(seatsOf(settings.players).map((seat) => [seat, sitters[seat]]));
    startMatch(agreed, seated, twoRounds ? { isFirstOfTwo: true } : {});
  };
  const startButton = button(words.start, start, { icon: "play", kind: "primary" });
  startButton.classList.add("start");
  fill(
    root,
    page(
      words.newMatch,
      position ? words.fromPosition : null,
      h("div", { class: "card stack new-match" }, fields),
      startButton,
    ),
  );
}

/**
 * @param {Seat} seat
 * @param {Sitter} sitter changed as the user chooses
 * @param {number} players
 * @returns {HTMLElement}
 */
function seatRow(seat, sitter, players) {
  const words = text.play;
  const seatName = text.board.seats[seat];
  const name = h("input", {
    value: sitter.name,
    maxlength: LONGEST_NAME,
    placeholder: words.name,
    autocomplete: "off",
  });
  name.setAttribute("aria-label", words.nameOf(seatName));
  name.addEventListener("input", () => Object.assign(sitter, { name: name.value.trim() }));
  const detail = h("small");
  /** @param {Level | "person"} kind */
  const choose = (kind) => {
    sitter.level = kind === "person" ? null : kind;
    name.hidden = kind !== "person";
    detail.hidden = kind === "person";
    detail.textContent = kind === "person" ? "" : words.levelDetails(players)[kind];
  };
  choose(sitter.level ?? "person");
  const kind = select(
    [{ value: "person", label: words.person }, ...computerOptions()],
    sitter.level ?? "person",
    choose,
  );
  kind.setAttribute("aria-label", words.playerOf(seatName));
  return h("div", { class: "seat-row" }, h("b", {}, seatMark(seat), seatName), kind, name, detail);
}
