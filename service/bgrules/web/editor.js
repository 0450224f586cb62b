// The record's text, with line numbers. What is typed is checked again after a pause.

import { html } from "./lit-html.js";
import { check, setText } from "./record.js";
import { run, state } from "./state.js";

const PAUSE_MS = 700;

const textArea = () => document.getElementById("record-text");
let timer;
let shownLine;
let replacesAll = false;

function aboutToType({ target }) {
  replacesAll = target.selectionStart === 0 && target.selectionEnd === target.value.length;
}

function typed({ target }) {
  setText(target.value, { isNew: replacesAll || !state.source.id });
  replacesAll = false;
  clearTimeout(timer);
  timer = setTimeout(() => run(check), PAUSE_MS);
}

function scrolled({ target }) {
  document.getElementById("lines").scrollTop = target.scrollTop;
}

/** `line` is marked, and so are the lines in `faulty`. */
export function editor(line, faulty) {
  const { text = "" } = state.source;
  const count = text.split("\n").length;
  const marked = [...new Set([...faulty.slice(0, 500), line])]
    .filter((number) => number && number <= count)
    .sort((a, b) => a - b);
  const numbers = (from, to) => Array.from({ length: to - from }, (_, index) => `${from + index + 1}\n`).join("");
  const gutter = marked.map(
    (number, index) =>
      html`${numbers(marked[index - 1] ?? 0, number - 1)}<mark class="${number === line ? "current" : ""} ${faulty.includes(number) ? "fault" : ""}">${number}</mark>`,
  );
  return html`<div id="editor">
    <pre id="lines" aria-hidden="true">${gutter}${numbers(marked.at(-1) ?? 0, count)}</pre>
    <textarea id="record-text" aria-label="The record's text" spellcheck="false" wrap="off" autocapitalize="off"
              placeholder="1  6-2: 24/18, 13/11  5-5: 8/3(2), 6/1*(2)" .value=${text}
              @beforeinput=${aboutToType} @input=${typed} @scroll=${scrolled}></textarea>
  </div>`;
}

/** After drawing: bring the marked line into view, unless the user is typing elsewhere. */
export function revealMarkedLine() {
  const mark = document.querySelector("#lines .current");
  if (mark && mark.textContent !== shownLine && document.activeElement !== textArea()) {
    textArea().scrollTop = mark.offsetTop - textArea().clientHeight / 2;
  }
  shownLine = mark?.textContent;
}

/** After the `quoted` text, where the line has it. Nothing is selected, or the next key would replace it. */
export function putCaretOn(number, quoted = "") {
  const area = textArea();
  if (!area || !number) return;
  const lines = area.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  // On a touch screen the focus would bring up a keyboard, over the board.
  if (matchMedia("(pointer: fine)").matches) area.focus({ preventScroll: true });
  const found = lines[number - 1]?.indexOf(quoted) ?? -1;
  const caret = found < 0 ? start : start + found + quoted.length;
  area.setSelectionRange(caret, caret);
  area.scrollTop = (document.querySelector("#lines .current")?.offsetTop ?? 0) - area.clientHeight / 2;
}
