// The record's file: its name, what was found in it, its text, and the ways to save it.

import { curlLine, download } from "./api.js";
import { editor, putCaretOn } from "./editor.js";
import { html, nothing } from "./lit-html.js";
import { button, downloads, drawer, request, seatButtons } from "./parts.js";
import {
  baseName,
  check,
  chooseEncoding,
  clearRecord,
  editAsText,
  goTo,
  hasSetUp,
  isAboutEncoding,
  isStale,
  mayReplace,
  nameOnDisk,
  offerFile,
  placeOf,
  saveText,
  typeOf,
} from "./record.js";
import { run, setDraft, state } from "./state.js";
import { BOARD_AFTER, counted, nameWords, scoreWords } from "./words.js";

export const MOST_LISTED = 200;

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
  const { problem } = file ?? {};
  const replay = problem ? undefined : file?.replay;
  const faults =
    replay?.faults ?? (problem ? [{ line: problem.line, message: problem.detail.replace(/^Line \d+: /, "") }] : []);
  return html`<section aria-label="File">
    <div class="row title">
      <h2 id="file-name" class="wide">${source.name ?? (source.id ? "Pasted text" : "Or paste its text")}${source.name && source.isEdited ? " (edited)" : ""}</h2>
      <label class=${source.id ? "button" : "unseen"}>Open a file<input id="record-file" type="file" @change=${chosen}></label>
      ${source.id ? button("Clear", () => mayReplace() && clearRecord()) : nothing}
    </div>
    ${source.doubt || source.chosen ? encoding(source) : nothing} ${file ? report(replay, faults) : nothing}
    ${
      source.bytes && replay
        ? html`<p class="row">This file is binary. ${button("Edit it as text", editAsText)}</p>`
        : editor(
            state.draft.line ?? stop?.turn?.line,
            faults.map((fault) => fault.line),
          )
    }
  </section>
  ${source.id ? recordDrawers(source, file, replay) : nothing}`;
}

function recordDrawers(source, file, replay) {
  const save = (format) => download(baseName(file.name), replay, format);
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

function report(replay, faults) {
  const [own, following] = [false, true].map((flag) => faults.filter((fault) => Boolean(fault.after_fault) === flag));
  const standing = replay ? summary(replay) : "This text cannot be read.";
  const warnings = replay?.warnings.filter((warning) => !isAboutEncoding(warning)) ?? [];
  return html`<div id="report" role="group" aria-label="Findings" tabindex="0">
    <p id="record-summary">${isStale() ? html`The text is not checked yet. ${button("Check", check)}` : standing}</p>
    ${state.source.isTooLarge ? html`<p class="note warning">This record is too large to survive a reload.</p>` : nothing}
    <div ?inert=${isStale()}>
      ${findingList("faults", "Faults", own, "fault")}
      ${findingList("consequences", "Perhaps caused by an earlier fault", following, "consequence")}
      ${findingList("warnings", "Warnings", warnings, "warning")}
    </div>
  </div>`;
}

function findingButton(finding, kind) {
  const place = state.file.replay && placeOf(finding);
  const show = () => {
    if (place) goTo(place);
    setDraft({ line: finding.line });
    putCaretOn(finding);
  };
  const where = finding.line
    ? `Line ${finding.line}`
    : place
      ? `Game ${finding.game}, turn ${place.turn + 1}`
      : "The record";
  const quoted = finding.text ? `, "${finding.text.replace(BOARD_AFTER, "Illegal play")}"` : "";
  return html`<li><button type="button" class=${kind} @click=${() => run(show)}>${where}${quoted}: ${finding.message}</button></li>`;
}

function findingList(id, title, findings, kind) {
  if (!findings.length) return nothing;
  const more = findings.length - MOST_LISTED;
  return html`<h3>${title}</h3>
    <ul id=${id} class="findings">
      ${findings.slice(0, MOST_LISTED).map((finding) => findingButton(finding, kind))}
      ${more > 0 ? html`<li class="hint">and ${more} more</li>` : nothing}
    </ul>`;
}

function summary({ record, faults }) {
  const { players, score, games, winner, match_length: length } = record;
  const end = winner
    ? `${nameWords(players, winner)} wins the ${length}-point match`
    : length
      ? `Unfinished ${length}-point match`
      : "Money play";
  return `${scoreWords(score, players)}. ${end}. ${counted(games.length, "game")}, ${counted(faults.length, "fault")}.`;
}
