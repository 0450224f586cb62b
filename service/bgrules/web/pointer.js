// Clicks, drags and keys on the board, turned into picking up and moving checkers.

import { choose, moveChecker } from "./game.js";
import { run, setDraft, state } from "./state.js";

const LEAST_DRAG_PX = 6;

/** The place under an element, in the mover's numbering. */
function placeOf(element) {
  const number = element?.closest(".place")?.dataset[state.page.frame.position.turn];
  return number && Number(number);
}

export function press(down) {
  const from = placeOf(down.target);
  if (from === undefined || down.button !== 0 || state.waiting) return;
  const picture = down.currentTarget.querySelector("svg");
  const canMove = down.target.closest(".source, .selected, .target");
  const gesture = new AbortController();
  const listen = (type, handler) => addEventListener(type, handler, { signal: gesture.signal });
  let isDrag = false;
  const end = () => {
    gesture.abort();
    if (isDrag) setDraft({ hand: undefined, selected: undefined });
  };

  listen("pointermove", ({ clientX, clientY }) => {
    isDrag ||= Math.hypot(clientX - down.clientX, clientY - down.clientY) > LEAST_DRAG_PX;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM().inverse());
    if (isDrag && canMove) setDraft({ selected: from, hand: [x, y] });
  });
  listen("pointercancel", end);
  listen("pointerup", ({ clientX, clientY }) => {
    const to = placeOf(document.elementFromPoint(clientX, clientY));
    end();
    if (to === from) run(() => choose(from));
    else if (to !== undefined) run(() => moveChecker(from, to));
  });
}

export function pressKey(event) {
  const place = placeOf(event.target);
  if (place === undefined || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  if (!state.waiting) run(() => choose(place));
}
