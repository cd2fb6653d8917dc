// Ignores the second half of a double tap if it lands on a control that the first half brought up.

const DOUBLE_TAP_MS = 600;
const FINGER_PX = 30;

/** @typedef {{ control: Element, isEnabled: boolean, x: number, y: number, time: number }} Tap */

/**
 * @param {MouseEvent} event
 * @returns {Tap}
 */
function tapOf({ target, clientX, clientY, timeStamp }) {
  const element = /** @type {Element} */ (target);
  const control = element.closest("label") ?? element.closest("button, a, summary, .graph") ?? element;
  return { control, isEnabled: !control.matches('[aria-disabled="true"]'), x: clientX, y: clientY, time: timeStamp };
}

/** @type {(first: Tap, next: Tap) => boolean} */
const isDoubleTap = (first, next) =>
  next.time - first.time < DOUBLE_TAP_MS && Math.hypot(next.x - first.x, next.y - first.y) < FINGER_PX;

/** A control that has just been enabled counts as new. @type {(first: Tap, next: Tap) => boolean} */
const isNewControl = (first, next) => next.control !== first.control || (next.isEnabled && !first.isEnabled);

export function guardSecondTaps() {
  /** @type {Tap | undefined} */
  let first;
  let isTouch = false;
  let isStray = false;
  /** @param {MouseEvent} event */
  const dropIfStray = (event) => {
    // A click that comes from the keyboard has a `detail` of 0.
    if (!isStray || event.detail === 0) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  /** A touch fires `mousedown` too. @param {MouseEvent} event */
  const judge = (event) => {
    const tap = tapOf(event);
    // The system counts a mouse's clicks, at the speed that its user has chosen.
    isStray = !!first && (isTouch ? isDoubleTap(first, tap) : event.detail > 1) && isNewControl(first, tap);
    if (!isStray) first = tap;
    dropIfStray(event);
  };
  /** @param {PointerEvent} event */
  const notePointer = ({ pointerType }) => {
    isTouch = pointerType !== "mouse";
    isStray = false;
  };
  addEventListener("pointerdown", notePointer, { capture: true });
  addEventListener("mousedown", judge, { capture: true });
  addEventListener("click", dropIfStray, { capture: true });
}
