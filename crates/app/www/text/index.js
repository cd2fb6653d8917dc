// The one catalogue of the app's words. A translation is a sibling of `en` with the same shape.

import english from "./en/index.js";

export const text = english;
