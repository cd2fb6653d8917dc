import { svg } from "./dom.js";

const paths = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  play: "M8 5v14l11-7z",
  skip: "M4 6v12l8-6zM13 6v12l8-6z",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 010 12h-4",
  redo: "M16 4l5 5-5 5M21 9H10a6 6 0 000 12h4",
  again: "M20 4v5h-5M19.5 9A8 8 0 1020 13",
  flip: "M7 20V4M3 8l4-4 4 4M17 4v16M13 16l4 4 4-4",
  hint: "M9.5 21h5M9 17.5c0-3-3-4.2-3-8.5a6 6 0 0112 0c0 4.3-3 5.5-3 8.5z",
  more: "M4 12a1 1 0 102 0 1 1 0 10-2 0M11 12a1 1 0 102 0 1 1 0 10-2 0M18 12a1 1 0 102 0 1 1 0 10-2 0",
  settings: "M3 7h10M19 7h2M3 17h2M11 17h10M13 7a3 3 0 106 0 3 3 0 10-6 0M5 17a3 3 0 106 0 3 3 0 10-6 0",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 010 6M18.5 6a8 8 0 010 12",
  muted: "M3 9v6h4l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5",
  close: "M6 6l12 12M18 6L6 18",
  check: "M4 13l5 5L20 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  learn: "M12 7c-2-2-5-2.5-9-2.5v13c4 0 7 .5 9 2.5 2-2 5-2.5 9-2.5v-13c-4 0-7 .5-9 2.5v13",
  puzzle: "M4 8h4.5a3 3 0 115 0H17v3.5a3 3 0 110 5V21H4v-4.5a2.7 2.7 0 100-4.5z",
  study: "M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.5 15.5L21 21",
  graph: "M3 4v16h18M7 15l4-5 3 3 6-7",
  people: "M5.5 8a3.5 3.5 0 107 0 3.5 3.5 0 10-7 0M2 20a7 6 0 0114 0M16 4.7a3.5 3.5 0 010 6.6M18.5 14.8A6 6 0 0122 20",
  person: "M8 8a4 4 0 108 0 4 4 0 10-8 0M4.5 21a7.5 6 0 0115 0",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  summit: "M2 20l7-12 4 6 3-4 6 10zM9 8V3h4v2.5H9",
  history: "M3 12a9 9 0 1018 0 9 9 0 10-18 0M12 7v5l3.5 2",
  rules: "M6 3h9l4 4v14H6zM9.5 12h6M9.5 16h6",
  link: "M10 14a4.5 4.5 0 006.4 0l3-3A4.5 4.5 0 0013 4.6l-1 1M14 10a4.5 4.5 0 00-6.4 0l-3 3a4.5 4.5 0 006.4 6.4l1-1",
  copy: "M9 9h11v12H9zM5 15H4V3h11v2",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  upload: "M12 16V4M7 9l5-5 5 5M4 20h16",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  trash: "M4 7h16M9 7V3.5h6V7M6 7l1 14h10l1-14",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 106 0 3 3 0 10-6 0",
  globe: "M3 12a9 9 0 1018 0 9 9 0 10-18 0M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  warning: "M12 3L2 20h20zM12 10v4.5M12 17.2v.1",
};

/** @typedef {keyof typeof paths} IconName */

/**
 * Screen readers skip an icon, so the element that holds it needs words of its own.
 * @param {IconName} name
 * @returns {SVGElement}
 */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: paths[name] }));
}
