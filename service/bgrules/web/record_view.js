// A record under check: the board before each turn, and the lists of its games and turns.

import { boardPicture } from "./board.js";
import { filePanel, recordDrawers } from "./file_panel.js";
import { findingsPanel, MOST_LISTED } from "./findings.js";
import { explore } from "./game.js";
import { legsBetween, legsOf } from "./legs.js";
import { html, nothing } from "./lit-html.js";
import { button, controls, message, table } from "./parts.js";
import { goTo, placeOf, stepRecord, stopAt } from "./record.js";
import { run, state } from "./state.js";
import { stepButtons, turnList } from "./turn_list.js";
import { BOARD_AFTER, capital, nameWords, resultWords, turnWords } from "./words.js";

export function recordView() {
  const { file } = state;
  const stop = stopAt(state.page.place);
  const [picture, next] = stop ? stage(stop, file) : emptyStage(file);
  return html`
    ${file ? findingsPanel(file) : nothing} ${picture}
    <div id="side">${next} ${filePanel(stop)}</div>
    <div id="panels">${stop ? gamePanel(stop, file.replay) : nothing} ${state.source.id ? recordDrawers() : nothing}</div>
  `;
}

function emptyStage(file) {
  const words = file
    ? file.problem
      ? "This record cannot be read"
      : "This record has no games"
    : "Open, drop or paste a record";
  const empty = {
    board: { black: {}, white: {} },
    cube: { value: 1 },
    bottom: "black",
    mover: "black",
    numberedFor: "black",
  };
  const hint = file?.problem?.detail ?? "Drop a match here, and each move, double and score in it is checked.";
  const choose = html`<label class="button primary" for="record-file">Choose a file</label>`;
  const formats = html`<p class="hint">It can be a table, or a .mat, .txt, .sgf, .xg, .xgp or JSON file.</p>`;
  const picture = html`<section id="table" aria-label="The board">
    <div id="no-board" aria-hidden="true">${boardPicture(empty)}</div>
    <p id="notice">${hint}</p>
  </section>`;
  return [picture, controls(words, choose, html`${message()} ${formats}`)];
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
    score: game.score[player] + won(player),
    length: record.match_length,
    isCrawford: game.crawford && !after,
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
  const buttons = html`<div id="actions">
    ${stepButtons(stepRecord, { look: "primary" })}
    ${button("Explore", () => explore(position, dice, { words: where, place, record: id }), { isOff: !position })}
  </div>`;
  const status = turn ? `${nameOf(record, turn.player)} ${turnWords(turn)}` : endWords(record, game);
  const words = html`${message()}
    ${problem ? html`<p class="note warning">The text cannot be read now. This is how it was before.</p>` : nothing}
    ${near(faults).map((fault) => html`<p class="note fault">${fault.message}${fault.after_fault ? " An earlier fault may have caused this." : ""}</p>`)}
    ${near(warnings).map((warning) => html`<p class="note warning">${warning.message}</p>`)}
    <p id="where" class="hint">${capital(where)}${turn?.line ? `, line ${turn.line}` : ""}</p>`;
  const standing = { toAct: after ? undefined : mover, numberedFor: position && mover, result: after };
  return [table(html`<div id="board">${picture}</div>`, about, standing), controls(status, buttons, words)];
}

function endWords(record, game) {
  if (game.result)
    return resultWords(game.result, nameOf(record, game.result.winner), record.players, game.turns.at(-1)?.cause);
  return game.start && !game.turns.length ? `${nameOf(record, game.start.turn)} on turn` : "The game is not finished";
}

function gamePanel({ place, game }, { record, faults }) {
  const faulty = new Set(faults.filter((fault) => fault.game === game.number).map((fault) => fault.turn));
  const row = (turn, index) => ({
    player: turn.player,
    name: nameWords(record.players, turn.player),
    number: index + 1,
    words: turnWords(turn),
    isFaulty: faulty.has(index),
  });
  const rows = [...game.turns.map(row), { words: endWords(record, game) }];
  const gameOption = ({ number, score, result }, index) =>
    html`<option value=${index} .selected=${index === place.game}>
      Game ${number} at ${score.black}-${score.white}: ${result ? `${capital(result.winner)} wins ${result.points}` : "unfinished"}
    </option>`;
  const jump = ({ target: { value } }) => run(() => goTo({ game: Number(value), turn: 0 }));
  return html`<section id="sheet" aria-label="Games and turns">
    <select id="games" aria-label="Game" @change=${jump}>${record.games.map(gameOption)}</select>
    ${turnList(rows, place.turn, (turn) => goTo({ game: place.game, turn }))}
  </section>`;
}
