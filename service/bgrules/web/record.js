// A record under check, and what there is to show at each of its turns.
//
// `state.file` is the source (`name`, and `text` or `bytes`) with the API's answer about it: either
// `replay` and the `startBoard` of its variant, or the `problem` that keeps it from being read.

import { exported, post, Refusal } from "./api.js";
import { commit, recall, remember, state, update } from "./state.js";

export const START = { game: 0, turn: 0 };

async function checked(source) {
  try {
    const bytes = source.bytes
      ? Uint8Array.from(source.bytes, (char) => char.charCodeAt(0))
      : new TextEncoder().encode(source.text);
    const replay = await post("v1/records/replay", bytes);
    const { position } = await post("v1/games", { rules: { variant: replay.record.rules.variant } });
    return { ...source, replay, startBoard: position.board };
  } catch (error) {
    if (error instanceof Refusal) return { ...source, problem: error.problem };
    throw error;
  }
}

function keep(file, changes = {}) {
  const { name, text, bytes, isEdited } = file;
  const message = remember("file", { name, text, bytes, isEdited })
    ? ""
    : "This record is too large to survive a reload.";
  update({ file, message, ...changes });
}

function read(file, how, ...options) {
  const reader = new FileReader();
  reader[how](file, ...options);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Error(`${file.name} cannot be opened.`));
  });
}

/** A corrected file of the same name keeps the place. */
export async function openFile(chosen) {
  const utf8 = await read(chosen, "readAsText");
  const text = utf8.includes("\ufffd") ? await read(chosen, "readAsText", "windows-1252") : utf8;
  const content = text.includes("\0")
    ? { bytes: await read(chosen, "readAsBinaryString") }
    : { text: text.replace(/\r\n?/g, "\n") };
  const file = await checked({ name: chosen.name, ...content });
  const place = file.name === state.file?.name ? state.page.place : START;
  keep(file, { text: file.text ?? "" });
  commit({ view: "record", place }, { replaces: state.page.view === "record" });
  if (file.problem?.line) update({ draft: { line: file.problem.line } });
}

/** Check what stands in the editor. The place is kept. */
export async function checkText() {
  const { text, file } = state;
  if (text === (file?.text ?? "")) return;
  if (text.trim()) return keep(await checked({ name: file?.name, text, isEdited: true }), { draft: {} });
  remember("file", null);
  update({ file: null });
}

export async function restoreFile() {
  const source = recall("file");
  if (source) update({ file: await checked(source), text: source.text ?? "" });
}

/** A binary file cannot be edited, but its export can. */
export async function editAsText() {
  const { name, replay } = state.file;
  const format = replay.record.games.some((game) => game.start) ? "sgf" : "mat";
  const text = await exported(replay, format);
  keep(await checked({ name: `${baseName(name)}.${format}`, text, isEdited: true }), { text });
}

export const baseName = (name = "record") => name.replace(/\.\w+$/, "");

export const goTo = (place) => commit({ view: "record", place }, { replaces: state.page.view === "record" });

/** Each game has a stop before each of its turns, and one at its end. */
export function step(by) {
  const { games } = state.file.replay.record;
  const { game, turn } = stopAt(state.page.place).place;
  if (turn + by < 0 && game > 0) goTo({ game: game - 1, turn: games[game - 1].turns.length });
  else if (turn + by <= games[game].turns.length) goTo({ game, turn: Math.max(turn + by, 0) });
  else if (game + 1 < games.length) goTo({ game: game + 1, turn: 0 });
}

/** Null for a finding about the header or the whole match. */
export function placeOf({ game: number, turn, line, player }) {
  const { games } = state.file.replay.record;
  const numbered = games.filter((game) => game.number === number);
  const game = numbered.find((each) => each.turns.at(-1)?.line >= line) ?? numbered.at(-1);
  // Of the findings without a turn, those about a result name its winner.
  return game ? { game: games.indexOf(game), turn: turn ?? (player ? game.turns.length : 0) } : null;
}

/** What to show at the nearest place that exists. `position` is null where it is unknown. */
export function stopAt(wanted) {
  const { replay, startBoard } = state.file ?? {};
  const { games = [], match_length: length, rules } = replay?.record ?? {};
  if (!games.length) return null;
  const index = Math.min(wanted.game, games.length - 1);
  const game = games[index];
  const place = { game: index, turn: Math.min(wanted.turn, game.turns.length) };
  const turn = game.turns[place.turn];
  const [first] = game.turns;
  const start = game.start ?? {
    board: startBoard,
    turn: first?.player ?? "black",
    cube: (first?.type === "move" && first.position?.cube) || { value: 1, owner: null },
    ...(length && { match: { length, score: game.score, crawford: game.crawford } }),
    rules,
    opening: true,
  };
  const before = place.turn ? game.turns[place.turn - 1].position : start;
  const position = before && turn?.type === "move" ? { ...before, turn: turn.player } : before;
  const dice = turn ? turn.dice : index === games.length - 1 ? replay.dice : null;
  return { place, game, turn, position, dice };
}
