// A record under check: the board before each turn, and the lists of its games and turns.

import { curlLine } from "./api.js";
import { boardPicture } from "./board.js";
import { filePanel, MOST_LISTED } from "./file_panel.js";
import { explore } from "./game.js";
import { legsBetween, legsOf } from "./legs.js";
import { html, nothing } from "./lit-html.js";
import { button, controls, message, request, seatButtons, status, table } from "./parts.js";
import { goTo, nameOnDisk, placeOf, step, stopAt } from "./record.js";
import { run, state } from "./state.js";
import { BOARD_AFTER, capital, kindWords, nameWords, playWords, resultWords, scoreWords } from "./words.js";

export function recordView() {
  const { file } = state;
  const stop = stopAt(state.page.place);
  return html`
    <section id="stage" aria-label="Record">${stop ? stage(stop, file) : emptyStage(file)}</section>
    <div id="panels">
      ${filePanel(stop)} ${stop ? gamePanel(stop, file.replay) : nothing}
      ${file?.replay ? request(curlLine("v1/records/replay", `@${nameOnDisk(file)}`)) : nothing}
    </div>
  `;
}

/** As large as a stage with a board, so that the editor stays where it is. */
function emptyStage(file) {
  const words = file
    ? file.problem
      ? "This record cannot be read"
      : "This record has no games"
    : "Open, drop or paste a record";
  const hint = file?.problem?.detail ?? "It can be a table, or a .mat, .txt, .sgf, .xg, .xgp or JSON file.";
  return html`${table(html`<div id="no-board"><p class="blank">${hint}</p></div>`, () => ({}))}
    ${controls(html`<label class="button" for="record-file">Choose a file</label>`, html`${status(words)} ${message()}`)}`;
}

function nameOf({ players }, player) {
  const name = nameWords(players, player);
  return name === capital(player) ? name : `${name} (${capital(player)})`;
}

const findingsAt = (findings, { game, turn }) =>
  findings.filter(
    (finding) => finding.game !== null && placeOf(finding)?.game === game && placeOf(finding).turn === turn,
  );

function playOf({ player, notation, position: after }, before) {
  if (!BOARD_AFTER.test(notation)) return { player, legs: legsOf(notation ?? "") };
  return after && { player, legs: legsBetween(before.board[player], after.board[player]) };
}

function stage(stop, { id, problem, replay: { record, faults, warnings } }) {
  const { place, game, turn, position, dice } = stop;
  const { bottom, home } = state.page;
  const mover = turn?.player ?? position?.turn;
  const after = !turn && game.result;
  const won = (player) => (after?.winner === player ? after.points : 0);
  const about = (player) => ({
    name: nameOf(record, player),
    standing: `: score ${game.score[player] + won(player)}${record.match_length ? ` of ${record.match_length}` : ""}${game.crawford && !after ? ", Crawford game" : ""}`,
  });
  const picture = position
    ? boardPicture({
        ...position,
        bottom,
        home,
        mover,
        numberedFor: mover,
        dice,
        play: turn?.type === "move" && playOf(turn, position),
      })
    : html`<p id="unknown" class="blank">The board is unknown here, because of an earlier fault in this game.</p>`;
  const where = `game ${game.number}, ${turn ? `turn ${place.turn + 1}` : "end"}`;
  const near = (findings) =>
    findingsAt(findings.filter((finding) => finding.game === game.number).slice(0, MOST_LISTED), place);
  const buttons = html`
    <button type="button" aria-label="Previous turn" @click=${() => run(() => step(-1))}>Previous</button>
    <button type="button" aria-label="Next turn" class="primary" @click=${() => run(() => step(1))}>Next</button>
    ${position ? button("Explore", () => explore(position, dice, { words: where, place, record: id })) : nothing}`;
  const words = html`
    ${status(turn ? `${nameOf(record, turn.player)} ${turnWords(turn)}` : endWords(record, game))} ${message()}
    ${problem ? html`<p class="note warning">The text cannot be read now. This is how it was before.</p>` : nothing}
    ${near(faults).map((fault) => html`<p class="note fault">${fault.message}${fault.after_fault ? " An earlier fault may have caused this." : ""}</p>`)}
    ${near(warnings).map((warning) => html`<p class="note warning">${warning.message}</p>`)}
    <p id="where" class="hint">${capital(where)}${turn?.line ? `, line ${turn.line}` : ""}</p>`;
  return html`${table(html`<div id="board">${picture}</div>`, about, position && mover)} ${controls(buttons, words)}`;
}

function turnWords({ type, dice, notation, kind }) {
  if (type === "move")
    return dice
      ? `rolls ${dice.join("-")}: ${playWords(notation)}`
      : notation
        ? `plays ${playWords(notation)}`
        : "cannot move";
  return (
    { resign: `resigns${kind ? ` a ${kindWords(kind)}` : ""}`, pass: "passes" }[type] ?? `${type}s ${notation ?? ""}`
  );
}

function endWords(record, game) {
  if (game.result) return resultWords(game.result, nameOf(record, game.result.winner), record.players);
  return game.start && !game.turns.length ? `${nameOf(record, game.start.turn)} on turn` : "The game is not finished";
}

function gamePanel({ place, game }, { record, faults }) {
  const faulty = new Set(faults.filter((fault) => fault.game === game.number).map((fault) => fault.turn));
  const jump = (to) => (event) => {
    const index = Number(event.target.value);
    run(() => goTo(to(index)));
  };
  const turnOption = (turn, index) =>
    html`<option value=${index} class=${faulty.has(index) ? "fault" : ""} .selected=${index === place.turn}>
      ${faulty.has(index) ? "\u2717 " : ""}${turn.line ? `line ${turn.line}` : `turn ${index + 1}`}: ${nameWords(record.players, turn.player)} ${turnWords(turn)}
    </option>`;
  const gameOption = (each, index) =>
    html`<option value=${index} .selected=${index === place.game}>
      Game ${each.number} (${scoreWords(each.score, record.players)}${each.crawford ? ", Crawford game" : ""}): ${endWords(record, each)}
    </option>`;
  return html`<section aria-label="Games and turns">
    <select id="games" aria-label="Game" @change=${jump((index) => ({ game: index, turn: 0 }))}>${record.games.map(gameOption)}</select>
    <select id="turns" aria-label="Turn" size="8" @change=${jump((index) => ({ game: place.game, turn: index }))}>
      ${game.turns.map(turnOption)}
      <option value=${game.turns.length} .selected=${place.turn === game.turns.length}>${endWords(record, game)}</option>
    </select>
    ${seatButtons()}
  </section>`;
}
