// What the views have in common.
//
// A control keeps its place whatever the page says, and a button that does not apply is disabled.

import { html, nothing } from "./lit-html.js";
import { commit, decision, run, setDraft, state } from "./state.js";
import { capital, counted, other } from "./words.js";

const FORMATS = { mat: ".mat", sgf: "SGF", table: "Table", json: "JSON" };
const HOLD_A_SET_UP = ["sgf", "json"];

export const DICE_PATTERN = String.raw`\s*[1-6][\-, ]?[1-6]\s*`;

export const button = (label, work, { look = "", isOff = false } = {}) =>
  html`<button type="button" class=${look} ?disabled=${isOff} @click=${decision(work)}>${label}</button>`;

export const typing = (name) => (event) => setDraft({ [name]: event.target.value });

/** `about` gives a player's `name`, and may give `more` words, a `score`, the match's `length` and `isCrawford`. */
function playerBar(player, { name, more, score, length, isCrawford }, { toAct, numberedFor }) {
  const goal = length ? (score < length ? `of ${length}` : "match won") : "for money";
  return html`<p class="player ${player === toAct ? "to-act" : ""}" id=${player}>
    <span class="who"><span class="chip ${player}"></span><span class="name">${name}</span></span>
    <span class="more">${more}${player === numberedFor ? html`<span class="numbers">${capital(player)}'s numbers</span>` : nothing}</span>
    ${score === undefined ? nothing : html`<span class="score"><b>${score}</b> ${goal}${isCrawford ? ", Crawford" : ""}</span>`}
  </p>`;
}

/** The status says the same to a screen reader. */
function banner(result, { name }) {
  const kind = result.kind && result.kind !== "single" ? `, a ${result.kind}` : "";
  return html`<p id="result" aria-hidden="true">
    <b>${name} wins${result.match_winner ? " the match" : ""}</b> ${counted(result.points, "point")}${kind}
  </p>`;
}

/** The board between its two players. `standing` may say who is `toAct`, whose numbers it has, and the `result`. */
export function table(picture, about, standing) {
  const { bottom } = state.page;
  const { result } = standing;
  const bar = (player) => playerBar(player, about(player), standing);
  return html`<section id="table" aria-label="The board">
    ${bar(other(bottom))} ${picture} ${bar(bottom)} ${result ? banner(result, about(result.winner)) : nothing}
  </section>`;
}

export const controls = (status, buttons, words, { more = nothing, below = nothing } = {}) =>
  html`<section id="controls" aria-labelledby="status">
    <h2 id="status" class=${status.length > 28 ? "long" : ""} tabindex="-1" aria-live="polite">${status}</h2>
    <div id="buttons">${buttons}</div>
    ${more}
    <div id="words" role="group" aria-label="What is happening">${words}</div>
    ${below}
  </section>`;

export const drawer = (title, content) => html`<details><summary>${title}</summary>${content}</details>`;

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
    ${Object.entries(FORMATS).map(download)}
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

export const request = (line, more = nothing, answer = nothing) =>
  drawer(
    "This view as a curl request",
    html`<pre id="curl" role="group" aria-label="The request" tabindex="0">${line}</pre>
      <div class="row">
        <button type="button" @click=${copy}>Copy</button> ${more}
        <span id="copied" class="hint" role="status">${state.draft.copied}</span>
      </div>
      ${answer}`,
  );
