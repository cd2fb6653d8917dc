import { locale } from "../text/index.js";

/** Writes a date and its time, for a list. @type {(milliseconds: number, hasTime?: boolean) => string} */
export const when = (milliseconds, hasTime = true) =>
  new Date(milliseconds).toLocaleString(locale(), { dateStyle: "medium", timeStyle: hasTime ? "short" : undefined });
