// Puts values into a message. Numbers and plurals follow the language, through the browser's `Intl`.

/** @import { Part, Shown } from "./types.js" */

/** Making one of these is slow on a cheap phone, so each is made once. @type {Map<string, Intl.NumberFormat>} */
const numberFormats = new Map();

/** @type {(locale: string, options: object | undefined) => Intl.NumberFormat} */
function numberFormat(locale, options) {
  const key = JSON.stringify([locale, options]);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(locale, options);
  numberFormats.set(key, format);
  return format;
}

/**
 * @param {Shown | boolean | undefined} value
 * @param {string} locale
 * @param {object | undefined} options of `NUMBER`
 * @returns {string[]} the keys of the variants that suit the value, the best first
 */
function keysOf(value, locale, options) {
  if (typeof value === "number") return [String(value), new Intl.PluralRules(locale, options).select(value)];
  // A name is never a key, so a player who is called "you" is still spoken of by name.
  if (typeof value === "object") return value.you ? ["you"] : [];
  return [String(value)];
}

/**
 * @param {string | Part[]} message
 * @param {Record<string, Shown | boolean>} values
 * @param {string} locale
 * @returns {string}
 */
export function format(message, values, locale) {
  if (typeof message === "string") return message;
  const pieces = message.map((part) => {
    if (typeof part === "string") return part;
    const { name, number, variants, otherwise = "" } = part;
    const value = values[name];
    if (variants) {
      const key = keysOf(value, locale, number).find((key) => Object.hasOwn(variants, key));
      return format(variants[key ?? otherwise] ?? "", values, locale);
    }
    if (typeof value === "number") return numberFormat(locale, number).format(value);
    return typeof value === "object" ? value.name : String(value);
  });
  return pieces.join("");
}
