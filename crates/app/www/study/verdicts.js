// Puts the coach's findings into sentences.

/** @import { Player, Players } from "../board/words.js" */
/** @import { Attempt, Hint, Reason, Seat, Verdict } from "../engine/protocol.js" */
import { scoreText, who } from "../board/words.js";
import { pitName, seatsOf } from "../engine/games.js";
import { text } from "../text/index.js";

/** @type {(players: Players, reason: Reason | null) => string} */
export function reasonSentence(players, reason) {
  if (!reason) return "";
  const words = /** @type {(reason: Reason, who: (seat: Seat) => Player) => string} */ (
    text.coach.reasons[reason.reason]
  );
  return words(reason, (seat) => who(players, seat));
}

/**
 * @param {Players} players
 * @param {Verdict} verdict
 * @returns {string}
 */
export function verdictSentence(players, { pit, loss, isChoice, turningPoint, reason }) {
  const words = text.coach;
  const praise = isChoice ? words.isBest : words.noChoice;
  const lead = loss > 0 ? words.costs(pitName(pit), loss, turningPoint) : praise(pitName(pit));
  return `${lead} ${reasonSentence(players, reason)}`.trim();
}

/** @type {(players: Players, hint: Hint, seats: number) => string} */
export function hintSentence(players, { seat, pit, reason, score, equals }, seats) {
  const words = text.coach;
  const worth =
    seats === 2 ? words.bestPlayEnds(scoreText(players, score, seatsOf(seats))) : words.secures(score[seat]);
  return words.hint(pitName(pit), reasonSentence(players, reason), worth, equals.map(pitName));
}

/** @type {(players: Players, attempt: Attempt) => string} */
export const attemptSentence = (players, { pit, merit, reason, aim, outlook }) =>
  text.coach.attempts[merit](pitName(pit), reasonSentence(players, reason), aim, outlook);
