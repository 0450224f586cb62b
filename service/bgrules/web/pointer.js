// Clicks, drags and keys on the board, turned into picking up and moving checkers.

import { choose, moveChecker } from "./moving.js";
import { run, setDraft, state, update } from "./state.js";

/** An unsteady hand slips, so a drag starts only beyond this share of a point's width. */
const LEAST_DRAG = 0.6;

const DOUBLE_TAP_MS = 300;

let cancelGesture = () => {};
let lastTap = {};

/** A finger on a checker that can move drags it. Anywhere else on the board, it scrolls the page. */
export const holdStill = {
  passive: false,
  handleEvent(event) {
    const checker = `:is(.source, .selected, .target) .${state.page.frame.position.turn} > *`;
    if (event.target.matches(checker) && event.cancelable) event.preventDefault();
  },
};

/** The place under an element, in the mover's numbering. */
function placeOf(element) {
  const number = element?.closest(".place")?.dataset[state.page.frame.position.turn];
  return number && Number(number);
}

export function press(down) {
  const place = down.target.closest(".place");
  if (!place || down.button !== 0 || state.waiting) return;
  const from = placeOf(place);
  if (from === undefined)
    return update({ message: "This tray holds the checkers that the other player has borne off." });
  const picture = down.currentTarget.querySelector("svg");
  const leastDrag = LEAST_DRAG * place.querySelector("rect").getBoundingClientRect().width;
  const { selected } = state.draft;
  const gesture = new AbortController();
  const listen = (type, handler) => addEventListener(type, handler, { signal: gesture.signal });
  const canLift =
    place.matches(".source, .selected, .target") && place.querySelector(`.${state.page.frame.position.turn} .checker`);
  let isDrag = false;
  // A mouse says that a press is the second of a double click, and a finger does not.
  let isSecond = down.pointerType === "touch" && lastTap.place === place && down.timeStamp - lastTap.at < DOUBLE_TAP_MS;
  cancelGesture();
  cancelGesture = () => {
    if (isDrag && !gesture.signal.aborted) setDraft({ hand: undefined, selected });
    gesture.abort();
  };

  listen("pointermove", ({ clientX, clientY }) => {
    isDrag ||= Math.hypot(clientX - down.clientX, clientY - down.clientY) > leastDrag;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM().inverse());
    if (isDrag && canLift) setDraft({ selected: from, hand: [x, y] });
  });
  listen("mousedown", ({ detail }) => (isSecond = detail > 1 && lastTap.place === place));
  listen("pointercancel", cancelGesture);
  listen("pointerup", ({ clientX, clientY, timeStamp }) => {
    const to = isDrag ? placeOf(document.elementFromPoint(clientX, clientY)) : from;
    cancelGesture();
    lastTap = { place, at: timeStamp };
    if (to === from && isSecond) return;
    if (to === from) run(() => choose(from));
    else if (to !== undefined) run(() => moveChecker(from, to));
  });
}

export function pressKey(event) {
  const place = placeOf(event.target);
  if (place === undefined || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  if (!state.waiting && !event.repeat) run(() => choose(place));
}

export function putBack() {
  cancelGesture();
  setDraft({ selected: undefined });
}
