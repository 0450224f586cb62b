// The record's file: its name, its text, and the ways to save it.

import { curlLine, download } from "./api.js";
import { editor } from "./editor.js";
import { faultsOf, replayOf } from "./findings.js";
import { html, nothing } from "./lit-html.js";
import { button, downloads, drawer, request, seatButtons } from "./parts.js";
import {
  baseName,
  chooseEncoding,
  clearRecord,
  editAsText,
  hasSetUp,
  isStale,
  mayReplace,
  nameOnDisk,
  offerFile,
  saveText,
  typeOf,
} from "./record.js";
import { state } from "./state.js";

const ENCODINGS = {
  "utf-8": "Unicode",
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1257": "Baltic",
  "windows-1254": "Turkish",
  "windows-1253": "Greek",
  "windows-1251": "Cyrillic",
  "koi8-r": "Cyrillic",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-874": "Thai",
  shift_jis: "Japanese",
  "euc-jp": "Japanese",
  "euc-kr": "Korean",
  gb18030: "Simplified Chinese",
  big5: "Traditional Chinese",
  macintosh: "Old Macintosh",
};

export function filePanel(stop) {
  const { source, file } = state;
  return html`<section id="file" aria-label="File">
    <div class="row title">
      <h2 id="file-name" class="wide">${source.name ?? (source.id ? "Pasted text" : "Or paste its text")}${source.name && source.isEdited ? " (edited)" : ""}</h2>
      <label class=${source.id ? "button" : "unseen"}>Open a file<input id="record-file" type="file" @change=${chosen}></label>
      ${source.id ? button("Clear", () => mayReplace() && clearRecord()) : nothing}
    </div>
    ${source.doubt || source.chosen ? encoding(source) : nothing}
    ${
      source.bytes && replayOf(file)
        ? html`<p class="row">This file is binary. ${button("Edit it as text", editAsText)}</p>`
        : editor(
            state.draft.line ?? stop?.turn?.line,
            faultsOf(file).map((fault) => fault.line),
          )
    }
  </section>`;
}

export function recordDrawers() {
  const { source, file } = state;
  const replay = replayOf(file);
  const save = (format) => download(baseName(file.name), { ...replay, stream: file.stream }, format);
  const saving = html`${downloads("Download as", save, { hasSetUp: hasSetUp(replay), isOff: !replay || isStale() })}
    <p class="row"><button type="button" ?disabled=${!source.text} @click=${saveText}>Save the text as it stands</button></p>`;
  return html`<section class="drawers" aria-label="More">
    ${drawer("Save or convert the record", saving)}
    ${file?.replay ? request(curlLine("v1/records/replay", `@${nameOnDisk(file)}`, typeOf(file))) : nothing}
    ${drawer("Seat", seatButtons())}
  </section>`;
}

/** The doubt stays until the user settles it, however the text is edited. */
function encoding({ doubt, chosen: label = "", charset }) {
  const choose = ({ target }) => {
    if (!chooseEncoding(target.value)) target.value = label;
  };
  const option = ([each, words]) => html`<option value=${each} .selected=${each === label}>${words} (${each})</option>`;
  return html`<div id="encoding" class="note ${doubt ? "warning" : ""}">
    <p>${doubt}</p>
    <label class="row">Read it as <select id="charset" class="wide" @change=${choose}>
      <option value="" .selected=${!label}>${label ? "the service's guess" : `guessed${charset ? ` (${charset})` : ""}`}</option>
      ${Object.entries(ENCODINGS).map(option)}
    </select></label>
  </div>`;
}

function chosen({ target }) {
  const [first] = target.files;
  target.value = ""; // Otherwise choosing the same file again, once corrected, would do nothing.
  if (first) offerFile(first);
}
