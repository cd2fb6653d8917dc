// Finds what a link asks to study or review: a saved match, a record or a position.

/** @import { Players } from "../board/words.js" */
/** @import { Game, ReadRecord, Seat } from "../engine/protocol.js" */
import { ask } from "../engine/client.js";
import { newGame } from "../engine/games.js";
import { limitsOf } from "../engine/rule-sets.js";
import { recordOf, showWarnings, writeRecord } from "../play/records.js";
import { rulesInLink } from "../play/rules-choice.js";
import { matches, matchTitle, newMatch, peopleOf, playersOf } from "../play/saved.js";
import { preferences } from "../shell/preferences.js";
import { brokenLink } from "../shell/router.js";
import { text } from "../text/index.js";

/** @typedef {ReadRecord & { game: Game, players: Players, people: Seat[], title?: string }} Subject */

/**
 * @param {URLSearchParams} query
 * @returns {Promise<Subject>} rejects with the reason if the link is broken
 */
export async function subjectOf(query) {
  const id = query.get("match");
  const saved = id === null ? undefined : matches.load(id);
  if (id !== null && !saved) throw brokenLink(text("play-no-such-match"));
  const record = await (saved ? recordOf(saved) : recordIn(query));
  const match = saved ?? newMatch(record.saved);
  const hasPlayers = saved || Object.values(match.sitters).some(({ name, level }) => name || level);
  const title = hasPlayers ? matchTitle(match) : undefined;
  return { ...record, game: record.saved.game, players: playersOf(match), people: peopleOf(match), title };
}

/**
 * @param {URLSearchParams} query
 * @returns {Promise<ReadRecord>} the link's first record, or else a record with no moves from the link's position
 */
async function recordIn(query) {
  const reading = await ask("read", { text: query.get("record") ?? (await blankRecord(query)) });
  const [record] = reading.records;
  if (!record) throw brokenLink(text("app-no-such-page"));
  showWarnings(reading);
  return record;
}

/**
 * @param {URLSearchParams} query
 * @returns {Promise<string>}
 */
async function blankRecord(query) {
  const position = query.get("position") ?? "start";
  const rules = await rulesInLink(query, query.has("position") ? "" : preferences.rules);
  // A position is studied to the end of its round. A new board can go on for a whole match.
  const limits = position === "start" ? limitsOf("traditional", rules) : { position };
  return writeRecord(newGame({ ...limits, rules }));
}
