/** @import { BoardScreen } from "../board/board-screen.js" */
import { button, enable } from "../shell/controls.js";
import { text } from "../text/index.js";

const KEYS = { first: "Home", back: "ArrowLeft", forward: "ArrowRight", last: "End" };

/** @typedef {keyof typeof KEYS} Step */

/** Offers buttons and keys that step through moves. */
export class Stepper {
  /**
   * @param {BoardScreen} screen
   * @param {Record<Step, () => unknown>} actions
   * @param {() => boolean} [takesKeys] says whether the keys step at present
   */
  constructor(screen, actions, takesKeys = () => true) {
    /** @type {(step: Step) => HTMLElement} */
    const tool = (step) => button(text(`study-step-${step}`), actions[step], { icon: step, kind: "tool" });
    this.buttons = { first: tool("first"), back: tool("back"), forward: tool("forward"), last: tool("last") };
    screen.shortcuts.push((event) => {
      const step = /** @type {Step[]} */ (Object.keys(KEYS)).find((step) => KEYS[step] === event.key);
      if (!step || !takesKeys()) return;
      event.preventDefault();
      this.buttons[step].click();
    });
  }

  /**
   * @param {boolean} canGoBack
   * @param {boolean} canGoOn
   */
  allow(canGoBack, canGoOn) {
    const { first, back, forward, last } = this.buttons;
    for (const control of [first, back]) enable(control, canGoBack);
    for (const control of [forward, last]) enable(control, canGoOn);
  }
}
