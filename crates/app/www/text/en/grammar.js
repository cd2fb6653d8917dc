// English grammar for the rest of the catalogue.

/** @typedef {{ name: string, you?: boolean }} Who */

export const LOCALE = "en-GB";

/** @type {(count: number, noun: string, plural?: string) => string} */
export const many = (count, noun, plural = `${noun}s`) => `${count} ${count === 1 ? noun : plural}`;

/** @type {(items: string[]) => string} */
export const list = (items) => new Intl.ListFormat(LOCALE).format(items);

/** @type {(items: string[]) => string} */
export const either = (items) => new Intl.ListFormat(LOCALE, { type: "disjunction" }).format(items);

/** "You take" or "Ama takes". @type {(who: Who, verb: string, third?: string) => string} */
export const Does = (who, verb, third = `${verb}s`) => (who.you ? `You ${verb}` : `${who.name} ${third}`);

/** As `Does`, inside a sentence. @type {(who: Who, verb: string, third?: string) => string} */
export const does = (who, verb, third) => (who.you ? `you ${verb}` : Does(who, verb, third));

/** @type {(who: Who) => string} */
export const whose = (who) => (who.you ? "your" : `${who.name}’s`);

/** @type {(who: Who) => string} */
export const whom = (who) => (who.you ? "you" : who.name);

/** @type {(words: string) => string} */
export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);
