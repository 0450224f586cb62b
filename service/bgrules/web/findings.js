// What the service has found in a record: its result, what is shown of its dice, and each fault.

import { bringIntoView } from "./attention.js";
import { putCaretOn } from "./editor.js";
import { html, nothing } from "./lit-html.js";
import { button, drawer } from "./parts.js";
import { check, goTo, isAboutEncoding, isStale, placeOf, prove } from "./record.js";
import { decision, run, setDraft, state } from "./state.js";
import { BOARD_AFTER, capital, counted, nameWords, scoreWords } from "./words.js";

export const MOST_LISTED = 200;

const RECEIPT_PATTERN = String.raw`\s*[0-9a-f]{64}(\.[0-9a-f]{64}){2}\s*`;
const LOOKS = { proven: "legal", consistent: "warning", failed: "fault" };

/** Nothing while the text cannot be read. */
export const replayOf = (file) => (file?.problem ? undefined : file?.replay);

export function faultsOf(file) {
  if (!file?.problem) return file?.replay.faults ?? [];
  return [{ line: file.problem.line, message: file.problem.detail.replace(/^Line \d+: /, "") }];
}

export function findingsPanel(file) {
  const replay = replayOf(file);
  const [own, following] = [false, true].map((flag) =>
    faultsOf(file).filter((fault) => Boolean(fault.after_fault) === flag),
  );
  const standing = replay ? summary(replay) : "This text cannot be read.";
  const warnings = replay?.warnings.filter((warning) => !isAboutEncoding(warning)) ?? [];
  return html`<section id="report" aria-label="Findings">
    <p id="record-summary">${isStale() ? html`The text is not checked yet. ${button("Check", check)}` : standing}</p>
    ${state.source.isTooLarge ? html`<p class="note warning">This record is too large to survive a reload.</p>` : nothing}
    <div ?inert=${isStale()}>
      ${replay ? audit(replay) : nothing}
      ${findingList("faults", "Faults", own, "fault")}
      ${findingList("consequences", "Perhaps caused by an earlier fault", following, "consequence")}
      ${findingList("warnings", "Warnings", warnings, "warning")}
    </div>
  </section>`;
}

function audit({ audit: found }) {
  if (!found) {
    return html`<p id="audit" class="hint">The dice were not checked. That needs a JSON record with its stream.</p>`;
  }
  const send = ({ target: { elements } }) =>
    prove({ receipt: elements.receipt.value.trim(), salt: elements.salt.value });
  const { receipt = "", salt = "" } = state.source.proof ?? {};
  const form = html`<form id="proof" class="fields" @submit=${(event) => decision(() => send(event))(event)}>
    <label class="both">The receipt that you kept <input id="receipt" required pattern=${RECEIPT_PATTERN} .value=${receipt}
      title="Three times 64 hex digits, joined by dots" autocomplete="off" autocapitalize="off" spellcheck="false"></label>
    <label>Your salt <input id="salt" required maxlength="1024" .value=${salt} autocomplete="off" autocapitalize="off" spellcheck="false"></label>
    <button>Check dice</button>
  </form>`;
  return html`<p id="audit" class="note ${LOOKS[found.verdict]}" role="status"><b>${capital(found.verdict)}.</b> ${found.message}</p>
    ${drawer("Check the dice with your receipt", form)}`;
}

function findingButton(finding, kind) {
  const place = state.file.replay && placeOf(finding);
  const show = () => {
    if (place) goTo(place);
    setDraft({ line: finding.line });
    putCaretOn(finding);
    bringIntoView("#editor", "#controls", "#table");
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
