// After each drawing: what is scrolled into view, and where the focus goes.

import { turnOf } from "./game.js";
import { state } from "./state.js";

const find = (selector) => document.querySelector(selector);

let drawn = {};
/** "keys" or "pointer", by what was used last. */
let device;
let prefersTheBoard = false;

addEventListener("pointerdown", () => (device = "pointer"), { capture: true });
addEventListener(
  "keydown",
  (event) => {
    device = "keys";
    if (event.key !== "Enter" && event.key !== " ") return;
    if (event.target.matches("#board :not(.editable), #notation")) prefersTheBoard = event.target.id !== "notation";
  },
  { capture: true },
);

/**
 * Never a decision, which a second Enter would make. A text box would bring up a touch screen's keyboard, so only
 * the keyboard leads into one.
 */
function whatComesNext() {
  const box = device === "keys" && !prefersTheBoard && find("#actions form:has(button:disabled) #notation");
  return box || find("#board .source") || find("#status");
}

/** Those that are named last come first. */
export function bringIntoView(...parts) {
  for (const part of parts) find(part)?.scrollIntoView({ block: "nearest" });
}

/** `focused` is the element that had the focus before the drawing. */
export function attend(focused) {
  const [{ page, message, file }, before] = [state, drawn];
  drawn = { ...state };
  if (!before.page) return;
  if (page.view !== before.page.view || (file?.id !== before.file?.id && focused.id !== "record-text")) scrollTo(0, 0);
  // Turning the board, or filling in the set-up's form, is no reason to leave the place on the page.
  const hasMoved = ["view", "moment", "place"].some((part) => page[part] !== before.page[part]);
  if (!hasMoved && !(message && message !== before.message)) return;

  // The page never scrolls under a finger, whose next tap would then land on something else.
  if (device === "keys" && page.view === before.page.view && focused.id !== "record-text")
    bringIntoView("#controls", "#table");
  const isNewTurn = turnOf(page.moment) !== turnOf(before.page.moment);
  if (isNewTurn) find("#moves")?.scrollTo(0, 0);
  if (find("#turns:focus-within")) return;
  // A control that has gone takes the focus with it.
  const isLost = focused !== document.body && !focused.matches(":focus:is([tabindex], :not(g)):not(:disabled)");
  const isLeftBehind =
    device === "keys" &&
    isNewTurn &&
    page.view === "play" &&
    focused.matches("#panels *, #board *, #cube-line *, #new");
  if (isLost || isLeftBehind) whatComesNext().focus({ preventScroll: true });
}
