// What the two views have in common.

import { html, nothing } from "./lit-html.js";
import { commit, decision, run, state } from "./state.js";
import { capital, other } from "./words.js";

const FORMATS = { mat: ".mat", sgf: "SGF", table: "Table", json: "JSON" };

export const button = (label, work, look = "") =>
  html`<button type="button" class=${look} @click=${decision(work)}>${label}</button>`;

/** The board between its two players. `about` gives the words beside each. */
export function table(picture, about, numberedFor) {
  const { bottom } = state.page;
  const player = (colour) =>
    html`<p class="player" id=${colour}>
      <span class="chip ${colour}"></span><span class="about">${about(colour)}</span>
      ${colour === numberedFor ? html`<span class="hint">${capital(colour)}'s numbers</span>` : nothing}
    </p>`;
  return html`<div id="table">${player(other(bottom))} ${picture} ${player(bottom)}</div>`;
}

export const status = (words) => html`<h2 id="status" tabindex="-1" aria-live="polite">${words}</h2>`;

export const message = () =>
  html`<div id="trouble" ?hidden=${!state.message}>
    <p id="message" role="alert">${state.message}</p>
    ${state.retry ? button("Try again", state.retry) : nothing}
  </div>`;

export const turnBoard = () =>
  html`<button type="button" @click=${() => run(() => commit({ bottom: other(state.page.bottom) }, { replaces: true }))}>Turn board</button>`;

export const downloads = (words, save) =>
  html`<div class="row" role="group" aria-label=${words}>
    <span class="hint">${words}</span>
    ${Object.entries(FORMATS).map(([format, label]) => button(label, () => save(format)))}
  </div>`;

async function copy() {
  // The clipboard is there only for secure origins. Elsewhere the line is left selected.
  const line = document.getElementById("curl");
  getSelection().selectAllChildren(line);
  await navigator.clipboard?.writeText(line.textContent).catch(() => {});
}

export const request = (line, more = nothing) =>
  html`<section aria-labelledby="request-title">
    <div class="row spread">
      <h2 id="request-title">This view as a request</h2>
      <button type="button" @click=${copy}>Copy</button>
    </div>
    <pre id="curl">${line}</pre>
    ${more}
  </section>`;
