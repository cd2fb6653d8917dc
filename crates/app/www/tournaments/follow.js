/** @import { Tournament } from "../tables/protocol.js" */
import { go } from "../shell/router.js";
import { Feed } from "../tables/feed.js";
import { Notice } from "../tables/notice.js";
import { text } from "../text/index.js";
import { getTournament } from "./api.js";

/**
 * Calls `show` with the tournament now, and after each change.
 * @param {string} id
 * @param {(tournament: Tournament) => void} show
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>} a notice for when the connection is lost
 */
export async function followTournament(id, show, signal) {
  const notice = new Notice();
  let shown = "";
  /** @param {Tournament} tournament */
  const onTournament = (tournament) => {
    if (signal.aborted || shown === JSON.stringify(tournament)) return;
    shown = JSON.stringify(tournament);
    show(tournament);
  };
  onTournament(await getTournament(id));
  const onConnection = (/** @type {boolean} */ isLost) => notice.showConnection(isLost, text.tournaments.reconnecting);
  const onGone = () => go(location.hash);
  new Feed(() => ({ tables: [], tournaments: [id] }), { onTournament, onGone, onConnection }, signal);
  return notice.element;
}
