// Keeps a second tap, click or key from deciding about something that nobody has seen yet.
//
// A part of the page whose controls change has a `data-phase`. When that is new, the part ignores
// input for a moment.

export const MOMENT_MS = 600;

const phases = new WeakMap();

/** After drawing. */
export function notePhases() {
  for (const part of document.querySelectorAll("[data-phase]")) {
    const { phase } = part.dataset;
    if (phases.get(part)?.phase !== phase) phases.set(part, { phase, since: performance.now() });
  }
}

function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

function ignoreIfNew(event) {
  const since = phases.get(event.target.closest("[data-phase]"))?.since;
  if (performance.now() - since < MOMENT_MS) ignore(event);
}

/** A key that is held down must not go on to press whatever gets the focus. */
function guardKey(event) {
  if (event.key !== "Enter" && (event.key !== " " || event.target.matches("input"))) return;
  if (event.repeat && event.target.closest("#actions.decisions")) ignore(event);
  else ignoreIfNew(event);
}

let clicked = {};

/** The second click of two is meant for what the first one hit, and sends no form twice. */
function guardClick(event) {
  const control = event.target.closest("button, a, label");
  if (!control) return;
  const isAnother = control !== clicked.control;
  const hasSlipped = isAnother && control.closest("#controls") && performance.now() - clicked.decidedAt < MOMENT_MS;
  if (hasSlipped || (event.detail > 1 && (isAnother || control.matches("form button")))) return ignore(event);
  clicked = { control, decidedAt: control.closest(".decisions, #cube-line") ? performance.now() : undefined };
  ignoreIfNew(event);
}

addEventListener("click", guardClick, { capture: true });
addEventListener("keydown", guardKey, { capture: true });
addEventListener("pointerdown", (event) => event.target.closest("#board") && ignoreIfNew(event), { capture: true });
