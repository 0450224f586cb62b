// The page's one state. Everything on screen, and the address, is drawn from it.

import { addressOf } from "./address.js";
import { Outage } from "./api.js";

export const state = {
  /**
   * What is shown. It is replaced whole, and only once every request for it has succeeded. Each
   * entry of the browser's history holds one, so Back, Forward and a reload need no request.
   *   view    "play", "setup" or "record"
   *   bottom  the player at the bottom of the board
   *   home    the side of the home boards, "left" or "right"
   *   moment  the game now (see game.js), `facts` what the API says of it, `past` the moments before
   *   future  the moments after it, while an earlier turn is shown
   *   origin  the turn of a record that is being explored, and the `game` that is put aside for that
   *   setUp   what has been entered in the set-up view (see set_up.js)
   *   place   the indexes of the record's game and turn
   */
  page: null,
  /** The record as it stands, checked or not (see record.js). It is too large for the history. */
  source: {},
  /** The source that was last checked, with the API's answer. */
  file: null,
  /** What the user is in the middle of: typed text, a checker in hand. A new page clears it. */
  draft: {},
  message: "",
  /** What the service said of a typed move that was played, in whole or in part. */
  verdict: null,
  retry: null,
  waiting: 0,
};

let draw = () => {};
export const drawWith = (render) => (draw = render);

export function update(changes) {
  Object.assign(state, changes);
  draw();
}

export const setDraft = (changes) => update({ draft: { ...state.draft, ...changes } });

/** Show another page. Unless it `replaces` this one, Back returns here. */
export function commit(changes, { replaces = false, draft = {} } = {}) {
  const page = { ...state.page, ...changes };
  history[replaces || !state.page ? "replaceState" : "pushState"](page, "", addressOf(page));
  show(page, draft);
}

export function show(page, draft = {}) {
  remember("page", page);
  update({ page, draft });
}

/** For as long as the tab is open. Returns whether the browser had room. */
export function remember(name, value) {
  try {
    sessionStorage.setItem(name, JSON.stringify(value));
    return true;
  } catch {
    sessionStorage.removeItem(name);
    return false;
  }
}

export const recall = (name) => JSON.parse(sessionStorage.getItem(name));

let queue = Promise.resolve();

/** Do `work` after all earlier work. If it fails, the page stays as it is and says why. */
export function run(work) {
  update({ waiting: state.waiting + 1 });
  queue = queue
    .then(() => update({ message: "", verdict: null, retry: null }))
    .then(work)
    .catch((error) => {
      const isOutage = error instanceof Outage;
      update({ message: error.message + (isOutage ? " Nothing is lost." : ""), retry: isOutage ? work : null });
    })
    .finally(() => update({ waiting: state.waiting - 1 }));
}

/** A handler for a decision about what is on screen. While an answer is awaited, that is about to change. */
export const decision = (work) => (event) => {
  event.preventDefault();
  if (!state.waiting) run(work);
};
