// A finger that lands on a control may be about to scroll, so it counts only once it moves
// sideways or lifts.

// A thumb often sets off sideways. By this many px, the browser has claimed it if it is scrolling.
const SIDEWAYS = 16;

/** Notes a touch on the element as `undecided`. A mouse or a pen is never in doubt. */
export function land(event) {
  event.currentTarget.undecided = event.pointerType === "touch" && event;
}

export function decideIfSideways(event) {
  const element = event.currentTarget;
  const moved = (axis) => Math.abs(event[axis] - element.undecided[axis]);
  if (element.undecided && moved("clientX") > moved("clientY") + SIDEWAYS) {
    element.undecided = false;
  }
}

/** The handlers of a range input. Chrome moves its thumb at the first touch, which they hold back. */
export function rangeHandlers(value, onChange) {
  const forget = (event) => Object.assign(event.currentTarget, { undecided: false, held: null });
  return {
    onpointerdown: land,
    onpointermove: decideIfSideways,
    onpointercancel: forget,
    oninput({ target }) {
      target.held = target.undecided ? target.valueAsNumber : null;
      if (target.undecided) target.value = value;
      else onChange(target.valueAsNumber);
    },
    onpointerup(event) {
      const { held } = event.currentTarget;
      forget(event);
      if (typeof held === "number") onChange(held);
    },
  };
}
