// The record's text, with line numbers. What is typed is checked again after a pause.

import { html } from "./lit-html.js";
import { check, mayReplace, setText } from "./record.js";
import { run, state } from "./state.js";

const PAUSE_MS = 700;
const MARGIN_PX = 24;

const textArea = () => document.getElementById("record-text");
let timer;
let shownLine;
let replacesAll = false;

function aboutToType(event) {
  const { selectionStart, selectionEnd, value } = event.target;
  replacesAll = selectionStart === 0 && selectionEnd === value.length && !event.inputType.startsWith("history");
  if (replacesAll && !mayReplace()) event.preventDefault();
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

/** On a narrow screen the findings stand above the text, and change their height while it is typed. */
export function holdingTheEditorStill(draw) {
  const area = textArea();
  const top = area?.matches(":focus") && area.getBoundingClientRect().top;
  draw();
  if (top && area.isConnected) scrollBy(0, area.getBoundingClientRect().top - top);
}

/** After drawing: bring the marked line into view, unless the user is typing elsewhere. */
export function revealMarkedLine() {
  const mark = document.querySelector("#lines .current");
  if (mark && mark.textContent !== shownLine && document.activeElement !== textArea()) {
    textArea().scrollTop = mark.offsetTop - textArea().clientHeight / 2;
  }
  shownLine = mark?.textContent;
}

/** Where a finding's text stands in its line. Both players' cells may hold it, and White's is the later. */
function cellOf(line, { text = "", player }) {
  const words = text.replace(/[^\w ]/g, (char) => `\\u{${char.codePointAt(0).toString(16)}}`).replaceAll(" ", "\\s+");
  const found = text && [...line.matchAll(new RegExp(words, "gu"))].at(player === "white" ? -1 : 0);
  return found ? [found.index, found.index + found[0].length] : [0, 0];
}

/** In pixels from the start of the line. */
function widthOf(area, text) {
  const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font: getComputedStyle(area).font });
  return pen.measureText(text.replace(/([^\t]*)\t/g, (_, cell) => cell.padEnd(cell.length + 8 - (cell.length % 8))))
    .width;
}

/** After the finding's text, where its line has it. Nothing is selected, or the next key would replace it. */
export function putCaretOn(finding) {
  const area = textArea();
  if (!area || !finding.line) return;
  const lines = area.value.split("\n");
  const start = lines.slice(0, finding.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
  const line = lines[finding.line - 1] ?? "";
  const [from, to] = cellOf(line, finding);
  // On a touch screen the focus would bring up a keyboard, over the board.
  if (matchMedia("(pointer: fine)").matches) area.focus({ preventScroll: true });
  area.setSelectionRange(start + to, start + to);
  area.scrollTop = (document.querySelector("#lines .current")?.offsetTop ?? 0) - area.clientHeight / 2;
  const [left, right] = [from, to].map((column) => widthOf(area, line.slice(0, column)));
  area.scrollLeft = Math.min(left, right + MARGIN_PX - area.clientWidth);
}
