// Getting a seat: by a typed code, by an invitation, or by a private link from another device.

/** @import { Child } from "../shell/dom.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { Invitation } from "./protocol.js" */
/** @import { Sitting } from "./saved.js" */
import { ask } from "../engine/client.js";
import { isRefusal } from "../engine/requests.js";
import { gameTitle } from "../play/rules-choice.js";
import { button, field, page } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { explain, reportIn } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { text } from "../text/index.js";
import { findTable, getTable, getTicket, newKey, sit } from "./api.js";
import { nameInput } from "./forms.js";
import { routes } from "./links.js";
import { emptySeats, peopleList, tableTitle } from "./people.js";
import { heldSeats, holdSeat, setSitting, setUsualName, sittingAt } from "./saved.js";

/**
 * A field and a button, which Enter presses too. A failure is shown between them.
 * @param {HTMLElement} entry
 * @param {{ label: string, isPrimary?: boolean }} look
 * @param {() => Promise<void>} submit
 * @param {(failure: unknown) => string} [describe]
 * @returns {HTMLElement}
 */
function smallForm(entry, { label, isPrimary = true }, submit, describe = explain) {
  const problem = h("p", { class: "callout bad", role: "alert" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    problem.textContent = "";
    submit().catch((failure) => reportIn(problem, failure, describe(failure)));
  };
  const control = h("button", { class: `button ${isPrimary ? "primary" : ""}` }, label);
  return h("form", { class: "stack", onsubmit }, entry, problem, control);
}

/**
 * @param {string} title
 * @param {string | null} introduction
 * @param {...(Child | Child[])} content
 * @returns {HTMLElement}
 */
function narrowPage(title, introduction, ...content) {
  const element = page(title, introduction, ...content);
  element.classList.add("joining");
  return element;
}

/** @param {Visit} visit */
export function showCodeForm({ root }) {
  const words = text.tables.join;
  const input = h("input", {
    class: "invite-code",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const find = async () => {
    // A whole link may have been pasted.
    const { invite } = await findTable({ invite: input.value.split("/").at(-1) ?? "" });
    go(routes.join(invite));
  };
  const describe = (/** @type {unknown} */ failure) =>
    isRefusal(failure, "no-table") ? words.unknownCode : explain(failure);
  const form = smallForm(field(words.code, input), { label: words.find }, find, describe);
  fill(root, narrowPage(text.tables.tiles.code.label, words.codeIntroduction, h("div", { class: "card" }, form)));
}

/**
 * The request is saved before it is sent. If its answer is lost, even with the tab, opening the
 * invitation again sends the same one and gets the same seat.
 * @param {Invitation} invitation
 * @param {Sitting} sitting
 * @param {AbortSignal} signal
 */
async function takeSeat({ id, invite }, sitting, signal) {
  setSitting(id, sitting);
  const ticket = await sit(id, { invite, ...sitting }).catch((failure) => {
    if (isRefusal(failure, "full", "over", "long-name")) setSitting(id);
    throw failure;
  });
  holdSeat(ticket);
  setSitting(id);
  if (!signal.aborted) location.replace(routes.play(ticket));
}

/**
 * Nothing is taken until the user asks, so a chat program's preview cannot use up a seat.
 * @param {Visit} visit
 * @param {string} invite
 */
export async function showInvitation({ root, signal }, invite) {
  const words = text.tables.join;
  const invitation = await findTable({ invite });
  const { id } = invitation;
  const unanswered = sittingAt(id);
  try {
    if (unanswered) return await takeSeat(invitation, unanswered, signal);
  } catch (failure) {
    if (sittingAt(id)) throw failure;
  }

  const table = await getTable(id);
  const held = heldSeats(id);
  const hasRoom = emptySeats(table).length > 0;
  const name = nameInput(held.length > 0 ? "" : undefined);
  const key = newKey();
  const sitDown = async () => {
    const takenInAnotherTab = heldSeats(id).find(({ seat }) => !held.some((known) => known.seat === seat));
    if (takenInAnotherTab) return location.replace(routes.play(takenInAnotherTab));
    if (held.length === 0) setUsualName(name.value.trim());
    await takeSeat(invitation, sittingAt(id) ?? { key, name: name.value.trim() }, signal);
  };

  const seatNames = held.map(({ seat }) => text.board.seats[seat]);
  const resume = held.map((each) =>
    button(words.resume(text.board.seats[each.seat]), routes.play(each), { icon: "play", kind: "primary" }),
  );
  const look = held.length > 0 ? { label: words.sitAgain, isPrimary: false } : { label: words.sit };
  const card = h(
    "div",
    { class: "card stack" },
    table.number !== null && h("h2", {}, [table.title, tableTitle(table)].filter(Boolean).join(" · ")),
    peopleList(table, { mine: held[0]?.seat, showsPresence: false }),
    resume,
    hasRoom && smallForm(field(text.tables.yourName, name), look, sitDown),
    held.length === 0 && button(words.watch, routes.watch(id), { icon: "eye", kind: hasRoom ? "quiet" : "primary" }),
  );
  if (seatNames[0]) return fill(root, narrowPage(words.title, words.seated(seatNames[0]), card));
  if (!hasRoom) return fill(root, narrowPage(words.closedTitle, table.toMove ? words.full : words.over, card));
  const host = table.number === null ? table.seats.find((chair) => chair.person)?.name : null;
  const learn = h("p", { class: "muted" }, words.newHere, " ", h("a", { href: "#/learn" }, words.learn));
  const { records } = await ask("read", { text: table.record });
  const game = gameTitle(records[0]?.game.settings.rules ?? "");
  fill(root, narrowPage(words.title, words.invited(game, host), card, learn));
}

/**
 * Takes the seat of a private link, and takes the link's token out of the address bar.
 * @param {Visit} visit
 * @param {string} id
 * @param {string} token
 */
export async function adoptSeat({ signal }, id, token) {
  const ticket = await getTicket({ id, token });
  holdSeat(ticket);
  if (!signal.aborted) location.replace(routes.play(ticket));
}
