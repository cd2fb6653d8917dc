// The app's words, in the language that is in use. They are written in `crates/app/languages`.
// A language arrives after the code, and can change while the page is open. So no module asks for words as it loads.

/** @import { Catalogue, Coded, LabelId, MessageId, Shown, Values } from "./types.js" */
import { format } from "./format.js";

/** The app's English is British, also in its dates and lists. */
const ENGLISH_LOCALE = "en-GB";

/** @type {{ tag: string } & Catalogue} */
let inUse = { tag: "", own: {}, english: {} };

/** Fires `change` when a language comes into use, the first one too. */
export const languageChanges = new EventTarget();

/** Settles when the first language has come into use. */
export const hasLanguage = new Promise((resolve) => languageChanges.addEventListener("change", resolve));

/** @type {(tag: string, catalogue: Catalogue) => void} */
export function useLanguage(tag, catalogue) {
  inUse = { tag, ...catalogue };
  languageChanges.dispatchEvent(new Event("change"));
}

/** @returns {string} the tag of the language in use, which is also the name of its folder */
export const language = () => inUse.tag;

/** @returns {string} the locale for `Intl` */
export const locale = () => (inUse.tag === "en" ? ENGLISH_LOCALE : inUse.tag);

/** @returns {boolean} whether some messages are shown in English because the language does not have them */
export const isUnfinished = () => Object.keys(inUse.english).length > 0;

/** @type {(id: string) => boolean} */
export const hasMessage = (id) => Object.hasOwn(inUse.own, id) || Object.hasOwn(inUse.english, id);

/** @type {(id: string, values?: unknown) => string} */
function lookUp(id, values) {
  const message = inUse.own[id] ?? inUse.english[id];
  if (message === undefined) throw new Error(`there is no message ${id}`);
  // A message that is shown in English needs the plurals of English.
  const itsLocale = id in inUse.own ? locale() : ENGLISH_LOCALE;
  return format(message, /** @type {Record<string, Shown | boolean>} */ (values ?? {}), itsLocale);
}

/** @type {<Id extends MessageId>(id: Id, ...values: Values<Id>) => string} */
export const text = (id, ...values) => lookUp(id, values[0]);

/** Words an id that TypeScript cannot check. @type {(id: string) => string | undefined} */
export const textIfAny = (id) => (hasMessage(id) ? lookUp(id) : undefined);

/**
 * Words a code that Rust has sent with its values.
 * @type {<Prefix extends string>(prefix: Prefix, coded: Coded<Prefix>) => string}
 */
export const textOf = (prefix, { code, values }) => lookUp(`${prefix}-${code}`, values);

/** @type {<Id extends LabelId>(id: Id, ...values: Values<Id | `${Id}.detail`>) => { label: string, detail: string }} */
export const labelled = (id, ...values) => ({
  label: lookUp(id, values[0]),
  detail: lookUp(`${id}.detail`, values[0]),
});

/** Makes a list such as "A, B and C". @type {(items: string[]) => string} */
export const allOf = (items) => new Intl.ListFormat(locale()).format(items);

/** Makes a list such as "A, B or C". @type {(items: string[]) => string} */
export const anyOf = (items) => new Intl.ListFormat(locale(), { type: "disjunction" }).format(items);

/** Joins whole sentences, and leaves out those that are not there. @type {(...all: unknown[]) => string} */
export const sentences = (...all) => all.flat().filter(Boolean).join(" ");
