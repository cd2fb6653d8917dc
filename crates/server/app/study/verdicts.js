// Puts the coach's findings into sentences.

/** @import { Players } from "../board/words.js" */
/** @import { Four, Reason, Verdict } from "../engine/protocol.js" */
import { pitName, who } from "../board/words.js";
import { text } from "../text/index.js";

/**
 * @param {Players} players
 * @param {Reason | null} reason
 * @returns {string}
 */
export function reasonSentence(players, reason) {
  const words = text.coach.reasons;
  /** @param {Four} four */
  const named = (four) => ({
    ...four,
    sower: who(players, four.sower),
    taker: who(players, four.taker),
    from: pitName(four.from),
    pit: pitName(four.pit),
  });
  switch (reason?.kind) {
    case "ends-round":
      return words.endsRound(reason.end, who(players, reason.taker), reason.seeds);
    case "takes":
      return words.takes(named(reason.four));
    case "sets-up-four":
      return words.setsUpFour;
    case "moves-again":
      return words.movesAgain;
    case "forces-reply":
      return words.forcesReply(who(players, reason.seat), pitName(reason.pit));
    case "denies-four":
      return words.deniesFour(who(players, reason.seat));
    case "gives-four":
      return words.givesFour(named(reason.four));
    case "allows-four":
      return words.allowsFour(named(reason.four), reason.seedsLeft);
    case "misses-four":
      return words.missesFour(named(reason.four));
    case "leads-to-four":
      return words.leadsToFour(reason.line.map(pitName), named(reason.four));
    case "secures":
      return words.secures(reason.seeds, reason.best);
    case "other":
      return text.app.sentence(reason.english);
    case undefined:
      return "";
  }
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
