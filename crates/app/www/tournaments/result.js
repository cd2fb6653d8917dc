// The organiser enters or corrects a result.

/** @import { Holder } from "../tables/api.js" */
/** @import { Award, Pairing, Tournament } from "../tables/protocol.js" */
import { Refusal } from "../engine/requests.js";
import { choice, field } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { openForm } from "../tables/layout.js";
import { text } from "../text/index.js";
import { setResult } from "./api.js";
import { labelOf } from "./games.js";

/**
 * @param {Holder} organiser
 * @param {Tournament} tournament
 * @param {{ round: number, board: number, pairing: Pairing }} game
 */
export function openResult(organiser, tournament, { round, board, pairing }) {
  const words = text.tournaments.result;
  const [first = "", second = ""] = pairing.players.map((player) => labelOf(tournament, player));
  const inputs = [0, 1].map((index) =>
    h("input", { type: "number", min: 0, max: 96, value: pairing.points && pairing.seeds?.[index] }),
  );
  const fields = inputs.map((input, index) => field(words.seedsOf(index ? second : first), input));
  const seeds = h("div", { class: "result-seeds" }, fields);
  /** @type {Award | "seeds" | "tables"} */
  let kind = pairing.outcome ?? "seeds";
  seeds.hidden = kind !== "seeds";
  /** @type {{ value: Award | "seeds" | "tables", label: string, detail?: string }[]} */
  const kinds = [
    { value: "seeds", ...words.bySeeds },
    { value: "first-wins", label: words.wins(first) },
    { value: "second-wins", label: words.wins(second) },
    { value: "draw", label: words.draw },
    { value: "both-lose", label: words.bothLose },
  ];
  if (pairing.mayRemove) kinds.push({ value: "tables", label: words.remove });
  const picker = choice(words.legend, kinds, kind, (chosen) => {
    kind = chosen;
    seeds.hidden = chosen !== "seeds";
  });
  picker.classList.add("result-kinds");
  const save = async () => {
    if (kind !== "seeds") return setResult(organiser, { round, board, outcome: kind === "tables" ? undefined : kind });
    const [one = 0, other = 0] = inputs.map((input) => input.valueAsNumber);
    if (Number.isNaN(one + other)) throw new Refusal("bad-input", words.needsSeeds);
    return setResult(organiser, { round, board, seeds: [one, other] });
  };
  openForm(text.tournaments.roundAndBoard(round, board), [picker, seeds], text.app.save, save);
}
