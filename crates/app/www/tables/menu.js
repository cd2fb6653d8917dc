/** @import { News } from "./feed.js" */
/** @import { HeldSeat } from "./saved.js" */

import { downloadRecord, openShare } from "../play/records.js";
import { gameRoute } from "../play/rules-choice.js";
import { openMenu } from "../shell/dialogs.js";
import { go, route } from "../shell/router.js";
import { text } from "../text/index.js";
import { getTable } from "./api.js";
import { routes } from "./links.js";
import { forgetSeat } from "./saved.js";
import { confirmResignation, isPlaying } from "./seat.js";
import { confirmForgetting, openPrivateLink } from "./sharing.js";

/**
 * Whatever leads to the study board is a hint, and waits until the match is over.
 * @param {News} shown
 * @param {HeldSeat | undefined} held
 */
export function openTableMenu({ table, state }, held) {
  const { share, resign, forget } = text.tables;
  const isOver = !table.toMove;
  const record = async () => (await getTable(table.id)).record;
  openMenu(text.app.more, [
    !!held && {
      label: share.seatTitle,
      icon: "people",
      action: () => openPrivateLink(routes.seat(held), share.seatAdvice),
    },
    isOver && {
      label: text.play.studyThis,
      icon: "study",
      action: async () => go(route("study", { record: await record() })),
    },
    isOver
      ? { label: text.play.share.title, icon: "link", action: async () => openShare(await record()) }
      : { label: text.play.share.download, icon: "download", action: async () => downloadRecord(await record()) },
    { label: text.rules.title, icon: "rules", action: gameRoute("rules", state.game.settings.rules) },
    !!held &&
      isPlaying(held, state) && { label: resign.label, icon: "flag", action: () => confirmResignation(held, table) },
    !!held && { label: forget.label, icon: "trash", action: () => confirmForgetting(() => forgetSeat(held)) },
  ]);
}
