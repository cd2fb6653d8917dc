// Words the refusals and warnings that Rust sends as codes with values.

/** @import { EngineCause, Seat, ServerCause } from "../tables/protocol.js" */
import { hasMessage, sentences, text, textOf } from "../text/index.js";

/**
 * A cause in which each seat has become its name.
 * @template Each
 * @typedef {Each extends { code: infer Code, values: infer Values }
 *   ? { code: Code, values: { [Key in keyof Values]: Values[Key] extends { seat: Seat } ? string : Values[Key] } }
 *   : never} Named
 */

/** @type {(value: string | number | boolean | { seat: Seat }) => string | number | boolean} */
const shown = (value) => (typeof value === "object" ? text(`seat-${value.seat}`) : value);

/** @type {(cause: EngineCause | ServerCause) => string} */
function sentenceOf({ code, values }) {
  // A newer server may send a code that this page does not have.
  if (!hasMessage(`refusal-${code}`)) return text("refusal-unknown");
  const named = Object.fromEntries(Object.entries(values).map(([key, value]) => [key, shown(value)]));
  return textOf("refusal", /** @type {Named<EngineCause | ServerCause>} */ ({ code, values: named }));
}

/** Gives a sentence for each cause of one refusal or warning. @type {(causes?: (EngineCause | ServerCause)[]) => string} */
export const wordsOf = (causes = []) => sentences([...new Set(causes.map(sentenceOf))]) || text("refusal-unknown");
