// A record under check, and what there is to show at each of its turns.
//
// `state.source` has an `id` for each record that is opened or pasted, its `name`, and `text` or
// `bytes`. A text file that is not UTF-8 keeps its bytes as `original`. `isEdited` says that the text
// is not the file's, and `isUnsaved` that it is nowhere else. `doubt` is the service's warning about
// the encoding that it read the file in, `charset`, unless the user has `chosen` that. `proof` is the
// receipt and the salt that the user has entered.
// `state.file` is a source with the API's answer: `replay`, its `stream` and the `startBoard` of its variant,
// or the `problem` that keeps it from being read. Beside a problem, `replay` is that of the text before.

import { exported, post, Refusal, save, send } from "./api.js";
import { showView } from "./game.js";
import { commit, recall, remember, run, state, update } from "./state.js";

export const START = { game: 0, turn: 0 };

const asBytes = (binary) => Uint8Array.from(binary, (char) => char.charCodeAt(0));

/** What the service must be told about the file on disk, if anything. */
export const typeOf = ({ chosen, isEdited }) =>
  chosen && !isEdited ? `application/octet-stream; charset=${chosen}` : undefined;

export const isAboutEncoding = ({ code }) => code.startsWith("encoding_");

/** Undefined for any other kind of record. */
function jsonOf(text, bytes) {
  try {
    return JSON.parse(text ?? new TextDecoder().decode(asBytes(bytes)));
  } catch {
    return undefined;
  }
}

/** The result also has the `charset` in which the service read it. */
async function checked(source) {
  try {
    const bytes = source.bytes ?? (source.isEdited ? undefined : source.original);
    const json = jsonOf(source.text, bytes);
    // A proof that the file itself holds is whoever wrote the file's, so only the user's own counts.
    const proof = json?.stream ? source.proof : undefined;
    const proven = (proof || json?.proof) && JSON.stringify({ ...json, proof });
    const { answer: replay, charset } = await (proven || bytes === undefined
      ? send("v1/records/replay", proven || source.text, "text/plain; charset=utf-8")
      : send("v1/records/replay", asBytes(bytes), typeOf(source) ?? "application/octet-stream"));
    const { position } = await post("v1/games", { rules: { variant: replay.record.rules.variant } });
    return { ...source, replay, charset, stream: json?.stream, startBoard: position.board };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { replay, startBoard } = state.file?.id === source.id ? state.file : {};
    return { ...source, replay, startBoard, charset: error.charset, problem: error.problem };
  }
}

/** It is stored before it is checked, so that a reload or an outage loses nothing. */
function keep(source, changes = {}) {
  update({ source: { ...source, isTooLarge: !remember("source", source) }, ...changes });
}

/** Asks, if corrections would be lost. */
export const mayReplace = () =>
  !state.source.isUnsaved || confirm("The text that you changed has not been saved. Discard it?");

function read(file) {
  const reader = new FileReader();
  reader.readAsBinaryString(file);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Error(`${file.name} cannot be opened.`));
  });
}

/** A text file as the service read it, and any other as its bytes. */
function contentOf(bytes, { replay, charset, chosen, problem }) {
  const doubt = replay?.warnings.find(isAboutEncoding)?.message;
  const text = (charset || problem) && new TextDecoder(charset ?? "utf-8").decode(asBytes(bytes));
  if (typeof text !== "string" || text.includes("\0")) return { bytes, doubt };
  const original = charset !== "utf-8" || doubt || chosen ? bytes : undefined;
  return { text: text.replace(/\r\n?/g, "\n"), original, charset, doubt };
}

export function offerFile(file) {
  const agreed = state.source.text;
  if (mayReplace()) run(async () => openFile({ name: file.name }, await read(file), agreed));
}

/** It is read from its bytes again. Returns whether the user agrees, if that loses corrections. */
export function chooseEncoding(chosen) {
  const { name, bytes, original, text, charset, isEdited } = state.source;
  const corrected = isEdited && charset ? state.source : undefined;
  const agrees = !isEdited || corrected || confirm("The file is read again, without your changes. Go on?");
  if (agrees) run(() => openFile({ name, chosen }, bytes ?? original, text, corrected));
  return Boolean(agrees);
}

/** The corrected text, with each word that is still the file's as it reads in `text`. */
function withCorrections(text, corrected) {
  const words = (each) => each.split(/([ \t\r\n]+)/);
  const [before, now] = [new TextDecoder(corrected.charset).decode(asBytes(corrected.original)), text].map(words);
  const anew = new Map(before.map((word, index) => [word, now[index]]).filter(([word]) => /\P{ASCII}/u.test(word)));
  return words(corrected.text)
    .map((word) => anew.get(word) ?? word)
    .join("");
}

/** A corrected file of the same name keeps the place. */
async function openFile(about, bytes, agreed, corrected = undefined) {
  const named = { id: Math.random(), ...about };
  const { bytes: _, ...verdict } = await checked({ ...named, bytes });
  let source = { ...named, ...contentOf(bytes, verdict) };
  let file = { ...verdict, ...source };
  if (corrected) {
    source = source.text
      ? { ...source, text: withCorrections(source.text, corrected), isEdited: true, isUnsaved: true }
      : corrected;
    file = await checked(source);
  }
  if (state.source.text !== agreed && !mayReplace()) return; // It was changed in the meantime.
  const place = source.name === state.source.name ? state.page.place : START;
  keep(source, { file });
  showView("record", { place });
  update({ draft: { line: file.problem?.line ?? undefined } });
}

export async function prove(proof) {
  const source = { ...state.source, proof };
  keep(source, { file: await checked(source) });
}

export function clearRecord() {
  keep({}, { file: null });
  goTo(START);
}

/** Text that replaces all that was there is another record. */
export function setText(text, { isNew }) {
  const source = isNew ? { id: Math.random() } : state.source;
  if (isNew) goTo(START);
  keep({ ...source, text, isEdited: true, isUnsaved: text.trim() !== "" });
}

/** Whether the findings are about another text than the one in the editor. */
export const isStale = ({ source, file } = state) =>
  Boolean(source.bytes ?? source.text?.trim()) && (source.id !== file?.id || source.text !== file.text);

/** The place is kept. */
export async function check() {
  const { source } = state;
  if (isStale()) {
    const file = await checked(source);
    if (file.id === state.source.id) update({ file, draft: {} });
  } else if (!source.bytes && source.text !== state.file?.text) update({ file: null });
}

export const restoreSource = () => update({ source: recall("source") ?? {} });

/** Edited text gets a name of its own, so that the curl line cannot send the old file instead. */
export const nameOnDisk = ({ name = "record.txt", isEdited }) => (isEdited ? `edited-${name}` : name);

export function saveText() {
  const { text } = state.source;
  // It is saved in UTF-8, and only a byte order mark outranks an SGF that names another charset.
  const needsMark = /\bCA\s*\[(?!utf)/i.test(text) && /\P{ASCII}/u.test(text);
  save(nameOnDisk(state.source), needsMark ? `\ufeff${text}` : text);
  keep({ ...state.source, isUnsaved: false });
}

export const hasSetUp = (replay) => replay?.record.games.some((game) => game.start);

/** A binary file cannot be edited, but its export can. */
export async function editAsText() {
  const { id, name, replay } = state.file;
  const format = hasSetUp(replay) ? "sgf" : "mat";
  const text = await exported(replay, format);
  const { bytes: original, doubt, chosen } = state.source;
  const source = { id, name: `${baseName(name)}.${format}`, text, isEdited: true, original, doubt, chosen };
  keep(source, { file: await checked(source) });
}

export const baseName = (name = "record") => name.replace(/\.\w+$/, "");

export const goTo = (place) => commit({ place }, { replaces: true });

/** Each game has a stop before each of its turns, and one at its end. */
export function stepRecord(by) {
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
