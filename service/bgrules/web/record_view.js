// A record under check: the board before each turn, the findings, and the text.

import { curlLine, download, save } from "./api.js";
import { boardPicture } from "./board.js";
import { editor, selectLine } from "./editor.js";
import { explore } from "./game.js";
import { html, nothing } from "./lit-html.js";
import { button, downloads, message, request, status, table, turnBoard } from "./parts.js";
import { baseName, checkText, editAsText, goTo, openFile, placeOf, step, stopAt } from "./record.js";
import { run, setDraft, state } from "./state.js";
import { capital, counted, kindWords, playWords, resultWords } from "./words.js";

const MOST_LISTED = 200;

export function recordView() {
  const { file } = state;
  const stop = stopAt(state.page.place);
  return html`
    <section id="stage" aria-label="Record">${stop ? stage(stop, file.replay) : emptyStage(file)}</section>
    <div id="panels">
      ${filePanel(file, stop)} ${stop ? gamePanel(stop, file.replay) : nothing}
      ${file?.replay ? request(curlLine("v1/records/replay", `@${nameOnDisk(file)}`)) : nothing}
    </div>
  `;
}

/** Edited text gets a name of its own, so that the curl line cannot send the old file instead. */
const nameOnDisk = ({ name = "record.txt", isEdited }) => (isEdited ? `edited-${name}` : name);

function emptyStage(file) {
  const words = file
    ? file.problem
      ? "This record cannot be read"
      : "This record has no games"
    : "Open, drop or paste a record";
  return html`<div id="controls">
    ${status(words)} ${message()}
    <p class="hint">${file?.problem?.detail ?? "It can be a table, or a .mat, .txt, .sgf, .xg, .xgp or JSON file."}</p>
  </div>`;
}

const nameOf = ({ players }, player) =>
  players[player] === capital(player) ? players[player] : `${players[player]} (${capital(player)})`;

const findingsAt = (findings, { game, turn }) =>
  findings.filter(
    (finding) => finding.game !== null && placeOf(finding)?.game === game && placeOf(finding).turn === turn,
  );

function stage(stop, { record, faults, warnings }) {
  const { place, game, turn, position, dice } = stop;
  const mover = turn?.player ?? position?.turn;
  const score = (!turn && game.result?.match?.score) || game.score;
  const about = (player) =>
    `${nameOf(record, player)}: score ${score[player]}${record.match_length ? ` of ${record.match_length}` : ""}`;
  const picture = position
    ? boardPicture({
        ...position,
        bottom: state.page.bottom,
        mover,
        numberedFor: mover,
        dice,
        play: turn?.type === "move" && turn,
      })
    : html`<p id="unknown">The board is unknown here, because of an earlier fault in this game.</p>`;
  const where = `game ${game.number}, ${turn ? `turn ${place.turn + 1}` : "end"}`;
  const near = (findings) =>
    findingsAt(findings.filter((finding) => finding.game === game.number).slice(0, MOST_LISTED), place);
  return html`
    ${table(html`<div id="board">${picture}</div>`, about, position && mover)}
    <div id="controls">
      ${status(turn ? `${nameOf(record, turn.player)} ${turnWords(turn)}` : endWords(record, game))}
      <p id="where" class="hint">${capital(where)}${turn?.line ? `, line ${turn.line}` : ""}</p>
      ${message()}
      <div class="row">
        <button type="button" aria-label="Previous turn" @click=${() => run(() => step(-1))}>Previous</button>
        <button type="button" aria-label="Next turn" class="primary" @click=${() => run(() => step(1))}>Next</button>
        ${position ? button("Explore", () => explore(position, dice, { words: where, place })) : nothing}
      </div>
      ${near(faults).map((fault) => html`<p class="note fault">${fault.message}${fault.after_fault ? " An earlier fault may have caused this." : ""}</p>`)}
      ${near(warnings).map((warning) => html`<p class="note warning">${warning.message}</p>`)}
    </div>
  `;
}

function turnWords({ type, dice, notation, kind }) {
  if (type === "move")
    return dice ? `rolls ${dice.join("-")}: ${playWords(notation)}` : notation ? `plays ${notation}` : "cannot move";
  return (
    { resign: `resigns${kind ? ` a ${kindWords(kind)}` : ""}`, pass: "passes" }[type] ?? `${type}s ${notation ?? ""}`
  );
}

function endWords(record, game) {
  if (game.result) return resultWords(game.result, nameOf(record, game.result.winner));
  return game.start && !game.turns.length ? `${nameOf(record, game.start.turn)} on turn` : "The game is not finished";
}

function findingButton(finding, kind) {
  const place = state.file.replay && placeOf(finding);
  const show = () => {
    if (place) goTo(place);
    setDraft({ line: finding.line });
    selectLine(finding.line);
  };
  const where = finding.line
    ? `Line ${finding.line}`
    : place
      ? `Game ${finding.game}, turn ${place.turn + 1}`
      : "The record";
  return html`<li><button type="button" class=${kind} @click=${() => run(show)}>${where}${finding.text ? `, "${finding.text}"` : ""}: ${finding.message}</button></li>`;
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
    ? `${players[winner]} wins the ${length}-point match`
    : length
      ? `Unfinished ${length}-point match`
      : "Money play";
  return `${players.black} ${score.black}, ${players.white} ${score.white}. ${end}. ${counted(games.length, "game")}, ${counted(faults.length, "fault")}.`;
}

function filePanel(file, stop) {
  const { replay, problem } = file ?? {};
  const faults = replay?.faults ?? (problem ? [{ line: problem.line, message: problem.detail }] : []);
  const isStale = state.text !== (file?.text ?? "");
  const chosen = ({ target }) => {
    const [first] = target.files;
    target.value = ""; // Otherwise choosing the same file again, once corrected, would do nothing.
    if (first) run(() => openFile(first));
  };
  return html`<section aria-label="File">
    <div class="row spread">
      <h2 id="file-name">${file?.name ?? "Pasted text"}${file?.name && file.isEdited ? " (edited)" : ""}</h2>
      <label class="button">Open a file<input id="record-file" type="file" @change=${chosen}></label>
    </div>
    <p id="record-summary">${isStale ? html`The text has changed. ${button("Check", checkText)}` : replay ? summary(replay) : ""}</p>
    <div ?inert=${isStale}>
      ${findingList(
        "faults",
        "Faults",
        faults.filter((fault) => !fault.after_fault),
        "fault",
      )}
      ${findingList(
        "consequences",
        "Perhaps caused by an earlier fault",
        faults.filter((fault) => fault.after_fault),
        "consequence",
      )}
      ${findingList("warnings", "Warnings", replay?.warnings ?? [], "warning")}
    </div>
    ${
      file?.bytes && replay
        ? html`<p class="row">This file is binary. ${button("Edit it as text", editAsText)}</p>`
        : editor(
            state.draft.line ?? stop?.turn?.line,
            faults.map((fault) => fault.line),
          )
    }
    ${replay && !isStale ? downloads("Download as", (format) => download(baseName(file.name), replay, format)) : nothing}
    ${file?.isEdited && !isStale ? html`<p class="row">${button("Save the text as it stands", () => save(nameOnDisk(file), file.text))}</p>` : nothing}
  </section>`;
}

function gamePanel({ place, game }, { record, faults }) {
  const faulty = new Set(faults.filter((fault) => fault.game === game.number).map((fault) => fault.turn));
  const jump = (to) => (event) => {
    const index = Number(event.target.value);
    run(() => goTo(to(index)));
  };
  const turnOption = (turn, index) =>
    html`<option value=${index} class=${faulty.has(index) ? "fault" : ""} .selected=${index === place.turn}>
      ${faulty.has(index) ? "\u2717 " : ""}${turn.line ? `line ${turn.line}` : `turn ${index + 1}`}: ${record.players[turn.player]} ${turnWords(turn)}
    </option>`;
  const gameOption = (each, index) =>
    html`<option value=${index} .selected=${index === place.game}>
      Game ${each.number} at ${each.score.black}-${each.score.white}${each.crawford ? " (Crawford)" : ""}: ${endWords(record, each)}
    </option>`;
  return html`<section aria-label="Games and turns">
    <select id="games" aria-label="Game" @change=${jump((index) => ({ game: index, turn: 0 }))}>${record.games.map(gameOption)}</select>
    <select id="turns" aria-label="Turn" size="8" @change=${jump((index) => ({ game: place.game, turn: index }))}>
      ${game.turns.map(turnOption)}
      <option value=${game.turns.length} .selected=${place.turn === game.turns.length}>${endWords(record, game)}</option>
    </select>
    <div class="row">${turnBoard()}</div>
  </section>`;
}
