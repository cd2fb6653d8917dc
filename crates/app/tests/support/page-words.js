// Finds faults in the words that a page shows. Both functions run inside the page.

/** Every run of English letters that a person can see or hear, with the element that has it. */
export function englishWords() {
  const found = [[document.title, "the title"]];
  for (const element of document.body.querySelectorAll(":not(script, textarea, code, kbd, .invite-code)")) {
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data);
    const labels = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"].map((it) =>
      element.getAttribute(it),
    );
    const styled = ["::before", "::after"].map((part) => /"(.*)"/.exec(getComputedStyle(element, part).content)?.[1]);
    // A language is listed under its own name.
    if (element.matches("option[lang]")) continue;
    for (const words of [...own, ...labels, ...styled]) found.push([words ?? "", element.cloneNode().outerHTML]);
  }
  // The letters from A to F alone are moves, and an address or a position is no word.
  const isEnglish = (words) => /[a-z][g-z]|[g-z][a-z]|[⟦⟧]/i.test(words.replace(/\S*(:\/\/|\.test|\d-\d+\/)\S*/g, ""));
  return found.filter(([words]) => isEnglish(words)).map(([words, place]) => `English: “${words}” in ${place}`);
}

/** Every piece of text that is partly hidden, or that spills out of its control. Text that scrolls into view is whole. */
export function cutWords() {
  const SLACK = 1.5;
  const faults = [];
  const isWithin = (inner, outer, axis) =>
    axis === "X"
      ? inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK
      : // A line's box is taller than its letters, so only a loss of more than a quarter of it counts.
        inner.top >= outer.top - inner.height / 4 && inner.bottom <= outer.bottom + inner.height / 4;
  const isCut = (line, element, axis) => {
    for (let box = element; box; box = box.parentElement) {
      const overflow = getComputedStyle(box)[`overflow${axis}`];
      if (/auto|scroll/.test(overflow) && !box.matches("html, body")) return false;
      const isLimit = overflow !== "visible" || box.matches("button, .button, .tile, .card, .segments label");
      if (isLimit && !isWithin(line, box.getBoundingClientRect(), axis)) return true;
    }
    return axis === "X" && !isWithin(line, { left: 0, right: innerWidth }, axis);
  };
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    const { width, height } = element.getBoundingClientRect();
    const isShown = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    // Words that are only for screen readers are kept in a box of one pixel.
    if (!data.trim() || !isShown || element.closest(".unseen") || (width <= 1 && height <= 1)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const lines = [...range.getClientRects()];
    if (lines.some((line) => isCut(line, element, "X") || isCut(line, element, "Y")))
      faults.push(`cut off: “${data}” in ${element.cloneNode().outerHTML}`);
  }
  const pen = document.createElement("canvas").getContext("2d");
  for (const list of [...document.querySelectorAll("select")].filter((it) => it.checkVisibility())) {
    const style = getComputedStyle(list);
    pen.font = style.font;
    const room = list.clientWidth - Number.parseFloat(style.paddingLeft) - Number.parseFloat(style.paddingRight);
    const chosen = list.selectedOptions[0]?.text ?? "";
    if (pen.measureText(chosen).width > room) faults.push(`cut off: “${chosen}” in a list`);
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [...faults, `the page is ${scrollWidth} px wide`] : faults;
}
