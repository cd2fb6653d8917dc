// The one catalogue of the app's words. A translation is a sibling of `en` with the same shape.

export { default as text } from "./en/index.js";
