// Clicks, drags and keys on the board, turned into picking up and moving checkers.

import { noteDrop } from "./motion.js";
import { choose, moveChecker } from "./moving.js";
import { run, setDraft, state, update } from "./state.js";

/** An unsteady hand slips, so a drag starts only beyond this share of a point's width. */
const LEAST_DRAG = 0.6;

let cancelGesture = () => {};

/** A finger on a checker that can move drags it. Anywhere else on the board, it scrolls the page. */
export const holdStill = {
  passive: false,
  handleEvent(event) {
    if (event.target.matches(":is(.source, .selected, .target) .mover > *") && event.cancelable) event.preventDefault();
  },
};

/** The place under an element, in the mover's numbering. */
function placeOf(element) {
  const number = element?.closest(".place")?.dataset[state.page.moment.position.turn];
  return number && Number(number);
}

/**
 * Follows a press on a place to its end, which is a `tap` or a `drop` on an element. While it is a
 * drag, the draft has `lifted`, if that is given, and the `hand`.
 */
export function follow(down, { lifted, tap, drop }) {
  const place = down.target.closest(".place");
  const picture = down.currentTarget.querySelector("svg");
  const leastDrag = LEAST_DRAG * place.querySelector("rect").getBoundingClientRect().width;
  const { selected } = state.draft;
  const gesture = new AbortController();
  const listen = (type, handler) => addEventListener(type, handler, { signal: gesture.signal });
  let isDrag = false;
  cancelGesture();
  cancelGesture = () => {
    if (isDrag && !gesture.signal.aborted) setDraft({ hand: undefined, selected });
    gesture.abort();
  };

  listen("pointermove", ({ clientX, clientY }) => {
    isDrag ||= Math.hypot(clientX - down.clientX, clientY - down.clientY) > leastDrag;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM().inverse());
    if (isDrag && lifted) setDraft({ selected: lifted.place, hand: { player: lifted.player, x, y } });
  });
  listen("pointercancel", cancelGesture);
  listen("pointerup", ({ clientX, clientY }) => {
    const target = isDrag ? document.elementFromPoint(clientX, clientY)?.closest(".place") : place;
    cancelGesture();
    if (target === place) return tap();
    noteDrop();
    if (target) drop(target);
  });
}

export function press(down) {
  const place = down.target.closest(".place");
  if (!place || down.button !== 0) return;
  const from = placeOf(place);
  if (from === undefined)
    return update({ message: "This tray holds the checkers that the other player has borne off." });
  const canLift = place.matches(".source, .selected, .target") && place.querySelector(".mover .checker");
  follow(down, {
    lifted: canLift && { place: from, player: state.page.moment.position.turn },
    tap: () => run(() => choose(from)),
    drop: (target) => placeOf(target) !== undefined && run(() => moveChecker(from, placeOf(target))),
  });
}

export function pressKey(event) {
  const place = placeOf(event.target);
  if (place === undefined || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  if (!event.repeat) run(() => choose(place));
}

export function putBack() {
  cancelGesture();
  setDraft({ selected: undefined });
}
