// Gets the user a seat: by a typed code, by an invitation, or by a private link from another device.

/** @import { Visit } from "../shell/router.js" */
/** @import { Invitation } from "./protocol.js" */
/** @import { SeatRequest } from "./saved.js" */
import { ask } from "../engine/client.js";
import { isRefusal } from "../engine/requests.js";
import { gameRoute, gameTitle } from "../play/rules-choice.js";
import { button, field, nameInput } from "../shell/controls.js";
import { each, fill, h } from "../shell/dom.js";
import { explain } from "../shell/notices.js";
import { draft, keepDraft } from "../shell/place.js";
import { go } from "../shell/router.js";
import { text } from "../text/index.js";
import { takeSlip } from "../tournaments/games.js";
import { findTable, getTable, getTicket, newKey, sit } from "./api.js";
import { emptySeats, peopleList, settingsSentences, tableTitle } from "./describe.js";
import { narrowPage, smallForm } from "./layout.js";
import { routes } from "./links.js";
import { heldSeats, holdSeat, seatRequests, setUsualName, usualName } from "./saved.js";

/** @param {Visit} visit */
export function showCodeForm({ root }) {
  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const input = h("input", { class: "invite-code", value: draft("code", ""), ...typing });
  input.addEventListener("input", () => keepDraft("code", input.value));
  const find = async () => {
    // The user may have pasted a whole link in place of a code.
    const pasted = /#\/(?:tables|tournaments)\/[\w/-]+/.exec(input.value)?.[0];
    if (pasted) return go(pasted);
    const code = input.value.split("/").findLast((part) => part.trim()) ?? "";
    try {
      go(routes.join((await findTable({ invite: code })).invite));
    } catch (failure) {
      if (!isRefusal(failure, "no-table")) throw failure;
      go(await takeSlip(code));
    }
  };
  /** @param {unknown} failure */
  const describe = (failure) =>
    isRefusal(failure, "no-tournament") ? text("tables-join-unknown-code") : explain(failure);
  const form = smallForm(field(text("tables-join-code"), input), { label: text("tables-join-find") }, find, describe);
  const card = h("div", { class: "card" }, form);
  fill(root, narrowPage(text("tables-tile-code"), text("tables-join-code-introduction"), card));
}

/**
 * The request is saved before it is sent. If its answer is lost, even with the tab, opening the
 * invitation again sends the same request and gets the same seat.
 * @param {Invitation} invitation
 * @param {SeatRequest} request
 * @param {AbortSignal} signal
 */
async function takeSeat({ id, invite }, request, signal) {
  seatRequests.set(id, request);
  const ticket = await sit(id, { invite, ...request }).catch((failure) => {
    if (isRefusal(failure, "full", "over", "long-name", "no-token")) seatRequests.delete(id);
    throw failure;
  });
  holdSeat(ticket);
  seatRequests.delete(id);
  if (!signal.aborted) location.replace(routes.play(ticket));
}

/**
 * No seat is taken until the user asks, so a chat program's preview cannot use up a seat.
 * @param {Visit} visit
 * @param {string} invite
 */
export async function showInvitation({ root, signal }, invite) {
  const found = await findTable({ invite });
  let table = await getTable(found.id);
  // A class's printed code leads to the match that is now at its table.
  while (table.number && table.rematch) table = await getTable(table.rematch.id);
  const { id } = table;
  const invitation = { ...found, id };
  const unanswered = seatRequests.get(id);
  try {
    if (unanswered) return await takeSeat(invitation, unanswered, signal);
  } catch (failure) {
    if (seatRequests.get(id)) throw failure;
  }

  const held = heldSeats(id);
  const hasFreeSeat = emptySeats(table).length > 0;
  // A school's computer has a new pupil at each lesson, so a class's table does not remember the name.
  const isOwnDevice = held.length === 0 && table.number === null;
  const name = nameInput(draft("name", isOwnDevice ? usualName() : ""));
  name.addEventListener("input", () => keepDraft("name", name.value));
  const key = newKey();
  const sitDown = async () => {
    const takenInAnotherTab = heldSeats(id).find(({ seat }) => !held.some((known) => known.seat === seat));
    if (takenInAnotherTab) return location.replace(routes.play(takenInAnotherTab));
    if (isOwnDevice) setUsualName(name.value.trim());
    await takeSeat(invitation, seatRequests.get(id) ?? { key, name: name.value.trim() }, signal);
  };

  const { records } = await ask("read", { text: table.record });
  const settings = records[0]?.saved.game.settings;
  const rules = settings?.rules ?? "";
  const agreed = settings && h("ul", { class: "callout remark" }, each("li", settingsSentences(table, settings)));
  const resume = held.map((each) => {
    const label = text("tables-join-resume", { seat: text(`seat-${each.seat}`) });
    return button(label, routes.play(each), { icon: "play", kind: "primary" });
  });
  const look =
    held.length > 0 ? { label: text("tables-join-sit-again"), isPrimary: false } : { label: text("tables-join-sit") };
  const heading = table.number !== null && h("h2", {}, [table.title, tableTitle(table)].filter(Boolean).join(" · "));
  const people = peopleList(table, { mine: held.map(({ seat }) => seat), showsPresence: false });
  const form = hasFreeSeat && smallForm(field(text("tables-your-name"), name), look, sitDown);
  const kind = hasFreeSeat ? "quiet" : "primary";
  const watch = button(text("tables-join-watch"), routes.watch(id), { icon: "eye", kind });
  const parts = [heading, people, hasFreeSeat && agreed, ...resume, form, held.length === 0 && watch];
  const card = h("div", { class: "card stack" }, parts);
  const title = text("tables-join-title");
  if (held[0])
    return fill(root, narrowPage(title, text("tables-join-seated", { seat: text(`seat-${held[0].seat}`) }), card));
  const over = text(table.number ? "tables-join-over-in-class" : "tables-join-over");
  if (!hasFreeSeat)
    return fill(root, narrowPage(text("tables-join-no-seat"), table.toMove ? text("tables-join-full") : over, card));
  const host = table.number === null ? table.seats.find((tableSeat) => tableSeat.person)?.name : null;
  const readRules = h("a", { href: gameRoute("rules", rules) }, text("tables-join-rules"));
  const links = [h("a", { href: "#/learn" }, text("tables-join-learn")), " · ", readRules];
  const learn = h("p", { class: "muted" }, text("tables-join-new-here"), " ", links);
  const game = gameTitle(rules);
  const invited = host ? text("tables-join-invited-by", { host, game }) : text("tables-join-invited", { game });
  fill(root, narrowPage(title, invited, card, learn));
}

/**
 * Stores the seat of a private link on this device, and takes the link's token out of the address bar.
 * @param {Visit} visit
 * @param {string} id
 * @param {string} token
 */
export async function adoptSeat({ signal }, id, token) {
  const ticket = await getTicket({ id, token });
  holdSeat(ticket);
  if (!signal.aborted) location.replace(routes.play(ticket));
}
