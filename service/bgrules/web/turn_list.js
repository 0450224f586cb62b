// The list of turns, for the game and for a record. Each row is the moment before its turn.

import { html, nothing } from "./lit-html.js";
import { run } from "./state.js";
import { capital } from "./words.js";

/** Each row has its `words`, and may have a `player`, a `name` for them, a `number` and `isFaulty`. */
export function turnList(rows, current, choose) {
  const row = ({ player, name, number, words, isFaulty }, index) => html`<li>
    <button type="button" class=${isFaulty ? "fault" : ""} aria-current=${index === current ? "step" : nothing}
            tabindex=${index === current ? 0 : -1} @click=${() => run(() => choose(index))}>
      <span class="count">${number}</span>
      ${player ? html`<span class="chip ${player}"></span><span class="unseen">${name ?? capital(player)}</span>` : nothing}
      <span>${words}</span> ${isFaulty ? html`<span role="img" aria-label="Fault">\u2717</span>` : nothing}
    </button>
  </li>`;
  return html`<ol id="turns" aria-label="Turns">${rows.map(row)}</ol>`;
}

export const stepButtons = (step, { isAtStart = false, isAtEnd = false, look = "" }) => html`
  <button type="button" aria-label="Previous turn" ?disabled=${isAtStart} @click=${() => run(() => step(-1))}>Previous</button>
  <button type="button" aria-label="Next turn" class=${look} ?disabled=${isAtEnd} @click=${() => run(() => step(1))}>Next</button>`;

/** Left and Right step wherever they have no other use. Up and Down do so in the list. */
export function stepByKey(event, step) {
  const { key, target } = event;
  const by = { ArrowLeft: -1, ArrowRight: 1, ...(target.closest("#turns") && { ArrowUp: -1, ArrowDown: 1 }) }[key];
  const isTyping = target.matches("input, select, textarea") && (target.id !== "notation" || target.value);
  if (!by || isTyping || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  run(() => step(by));
}

let revealed = {};

/** After drawing: the current row comes into view, and takes the focus if the list has it. */
export function revealCurrentTurn() {
  const list = document.getElementById("turns");
  const row = list?.querySelector("[aria-current]");
  if (row && (row !== revealed.row || list.clientHeight !== revealed.height)) {
    const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), row.offsetTop);
    if (list.contains(document.activeElement)) row.focus({ preventScroll: true });
  }
  revealed = { row, height: list?.clientHeight };
}
