// What the two views have in common.
//
// A control keeps its place whatever the page says: words have boxes of a fixed height, and a
// button that does not apply is disabled.

import { html, nothing } from "./lit-html.js";
import { commit, decision, run, setDraft, state } from "./state.js";
import { capital, other } from "./words.js";

const FORMATS = { mat: ".mat", sgf: "SGF", table: "Table", json: "JSON" };
const HOLD_A_SET_UP = ["sgf", "json"];

export const DICE_PATTERN = String.raw`\s*[1-6][\-, ]?[1-6]\s*`;

export const button = (label, work, { look = "", isOff = false } = {}) =>
  html`<button type="button" class=${look} ?disabled=${isOff} @click=${decision(work)}>${label}</button>`;

/** The board between its two players. `about` gives each one's `name`, `standing` and `more`. */
export function table(picture, about, numberedFor) {
  const { bottom } = state.page;
  const player = (colour) => {
    const { name, standing, more } = about(colour);
    return html`<p class="player" id=${colour}>
      <span class="chip ${colour}"></span><span class="name">${name}</span><span class="standing">${standing}</span><span class="more">${more}</span>
      ${colour === numberedFor ? html`<span class="hint">${capital(colour)}'s numbers</span>` : nothing}
    </p>`;
  };
  return html`<div id="table">${player(other(bottom))} ${picture} ${player(bottom)}</div>`;
}

/** The buttons, and below them the words. */
export const controls = (buttons, words) =>
  html`<div id="controls">
    <div id="buttons">${buttons}</div>
    <div id="words" role="group" aria-label="What is happening" tabindex="0">${words}</div>
  </div>`;

export const status = (words) => html`<h2 id="status" tabindex="-1" aria-live="polite">${words}</h2>`;

export const message = () =>
  html`<div id="trouble" ?hidden=${!state.message}>
    <p id="message" role="alert">${state.message}</p>
    ${state.retry ? button("Try again", state.retry) : nothing}
  </div>`;

export const verdict = () =>
  html`<div role="status">${state.verdict ? html`<p id="verdict" class="note ${state.verdict.isLegal ? "legal" : "warning"}">${state.verdict.words}</p>` : nothing}</div>`;

let wasAllSelected = false;

/** A click selects a box's text, so that pasting replaces it. The next click places the caret. */
export function selectAll({ type, target }) {
  const selected = target.selectionEnd - target.selectionStart;
  if (type === "pointerdown") wasAllSelected = target.matches(":focus") && selected === target.value.length;
  else if (!wasAllSelected && !selected) target.select();
}

export function seatButtons() {
  const change = (changes) => () => run(() => commit(changes(state.page), { replaces: true, draft: state.draft }));
  const turn = change(({ bottom }) => ({ bottom: other(bottom) }));
  const mirror = change(({ home }) => ({ home: home === "left" ? "right" : "left" }));
  return html`<div class="row">
    <button type="button" @click=${turn}>Turn board</button>
    <button type="button" aria-pressed=${state.page.home === "left"} @click=${mirror}>Home board on the left</button>
  </div>`;
}

export function downloads(words, save, { hasSetUp, isOff }) {
  const download = ([format, label]) => {
    const cannot = hasSetUp && !HOLD_A_SET_UP.includes(format);
    return html`<span title=${cannot ? "Only SGF and JSON hold a game that starts from a set-up." : nothing}>
      ${button(label, () => save(format), { isOff: isOff || cannot })}
    </span>`;
  };
  return html`<div class="row" role="group" aria-label=${words}>
    <span class="hint">${words}</span> ${Object.entries(FORMATS).map(download)}
  </div>`;
}

async function copy() {
  const line = document.getElementById("curl");
  try {
    await navigator.clipboard.writeText(line.textContent);
    setDraft({ copied: "Copied" });
  } catch {
    // The clipboard is there only for secure origins.
    getSelection().selectAllChildren(line);
    setDraft({ copied: "Selected" });
  }
}

export const request = (line, more = nothing) =>
  html`<section aria-labelledby="request-title">
    <div class="row title">
      <h2 id="request-title" class="wide">This view as a request</h2>
      <span id="copied" class="hint" role="status">${state.draft.copied}</span>
      <button type="button" @click=${copy}>Copy</button>
    </div>
    <pre id="curl" role="group" aria-label="The request" tabindex="0">${line}</pre>
    ${more}
  </section>`;
