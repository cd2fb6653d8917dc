// The server's routes for tournaments. Each request is safe to repeat.

/** @import * as Wire from "../tables/protocol.js" */
/** @import { Holder } from "../tables/api.js" */
import { call, Refusal, refusalOf, tracked } from "../engine/requests.js";
import { text } from "../text/index.js";

/** One table's review may take all of the engine's time. */
const LESSONS_TIMEOUT_MS = 30_000;
/** Adjudication solves every unfinished game of a round. */
const ADJUDICATION_TIMEOUT_MS = 120_000;

/** @type {(id: string, action?: string) => string} */
const at = (id, action) => `tournaments/${encodeURIComponent(id)}${action ? `/${action}` : ""}`;

/** @type {(body: Wire.AskNames) => Promise<Wire.NameList>} */
export const readNames = (body) => call("app/names", { body });

/** @type {(body: Wire.AskRoster) => Promise<Wire.Roster>} */
export const checkRoster = (body) => call("app/roster", { body });

/** @type {(body: Wire.AskTournament) => Promise<Wire.Slips>} */
export const openTournament = (body) => call("tournaments", { body });

/** @type {(id: string) => Promise<Wire.Tournament>} */
export const getTournament = (id) => call(at(id));

/** @type {(body: Wire.AskSlip) => Promise<Wire.Entrant>} */
export const findEntrant = (body) => call("slips", { body });

/** @type {(organiser: Holder) => Promise<Wire.Slips>} */
export const getSlips = ({ id, token }) => call(at(id, "slips"), { token });

/** @type {(organiser: Holder, body: Wire.AskEntry) => Promise<Wire.Slips>} */
export const enter = ({ id, token }, body) => call(at(id, "players"), { body, token });

/** @type {(organiser: Holder, body: Wire.AskAmendment) => Promise<Wire.Tournament>} */
export const amend = ({ id, token }, body) => call(at(id, "player"), { body, token });

/** @type {(organiser: Holder, body: Wire.AskRound) => Promise<Wire.Tournament>} */
export const pair = ({ id, token }, body) => call(at(id, "rounds"), { body, token });

/** @type {(organiser: Holder, body: Wire.AskResult) => Promise<Wire.Tournament>} */
export const setResult = ({ id, token }, body) => call(at(id, "results"), { body, token });

/** @type {(organiser: Holder, body: Wire.AskResults) => Promise<Wire.Tournament>} */
export const setResults = ({ id, token }, body) => call(at(id, "round-results"), { body, token });

/** @type {(organiser: Holder, body: Wire.AskCountdown) => Promise<Wire.Tournament>} */
export const setCountdown = ({ id, token }, body) => call(at(id, "countdown"), { body, token });

/** @type {(organiser: Holder, body: Wire.AskRound) => Promise<Wire.Adjudication>} */
export const previewAdjudication = ({ id, token }, body) =>
  call(at(id, "adjudication-preview"), { body, token, timeout: ADJUDICATION_TIMEOUT_MS });

/** @type {(organiser: Holder, body: Wire.AskRound) => Promise<Wire.Tournament>} */
export const adjudicate = ({ id, token }, body) =>
  call(at(id, "adjudication"), { body, token, timeout: ADJUDICATION_TIMEOUT_MS });

/** @type {(organiser: Holder, body: Wire.AskLength) => Promise<Wire.Tournament>} */
export const setLength = ({ id, token }, body) => call(at(id, "length"), { body, token });

/** @type {(organiser: Holder) => Promise<Wire.Lessons>} */
export const getLessons = ({ id, token }) => call(`app/${at(id, "lessons")}`, { token, timeout: LESSONS_TIMEOUT_MS });

/**
 * @param {Holder} organiser
 * @param {string} name
 * @returns {Promise<string>} the file's text, with its byte order mark if it has one
 */
export async function getFile({ id, token }, name) {
  const request = fetch(`api/${at(id, name)}`, { headers: { authorization: `Bearer ${token}` } });
  const response = await tracked(request).catch(() => null);
  if (!response) throw new Refusal("unreachable", text("app-server-unreachable"));
  if (!response.ok) throw refusalOf(await response.json());
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(await response.arrayBuffer());
}
