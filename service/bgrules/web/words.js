// Small helpers for what the page says.

export const capital = (word) => word[0].toUpperCase() + word.slice(1);

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const other = (player) => (player === "black" ? "white" : "black");

export const KINDS = ["single", "gammon", "backgammon"];

export const kindWords = (kind) => (kind === "single" ? "single game" : kind);

/** How a record gives a play of which it has only the board after. */
export const BOARD_AFTER = /Illegal play ?\(.*/i;

/** A record has "0" for a roll that was not played, and null where the play is not known. */
export const playWords = (notation) =>
  notation === "0" || notation === ""
    ? "no move"
    : (notation?.replace(BOARD_AFTER, "an illegal play") ?? "not recorded");

const ENDINGS = { pass: " by a pass", resignation: " by resignation", concession: " by concession" };

/** A record may leave a name empty. */
export const nameWords = (players, player) => players?.[player].trim() || capital(player);

export const scoreWords = (score, players) =>
  ["black", "white"].map((player) => `${nameWords(players, player)} ${score[player]}`).join(", ");

const CAUSES = { time: " on time", absence: " by forfeit" };

export function resultWords(result, name = capital(result.winner), players = undefined, cause = undefined) {
  const kind = result.kind && result.kind !== "single" ? ` (${result.kind})` : "";
  const score = result.match_winner ? ` and the match: ${scoreWords(result.match.score, players)}` : "";
  return `${name} wins ${counted(result.points, "point")}${kind}${CAUSES[cause] ?? ENDINGS[result.reason] ?? ""}${score}`;
}

export function turnWords({ type, dice, notation, kind, cause }) {
  if (type === "move" && dice) return `rolls ${dice.join("-")}: ${playWords(notation)}`;
  if (type === "move") return notation ? `plays ${playWords(notation)}` : "cannot move";
  if (type === "resign") return `resigns${kind ? ` a ${kindWords(kind)}` : ""}`;
  if (cause in CAUSES) return `loses${CAUSES[cause]}`;
  return type === "pass" ? "passes" : `${type}s ${notation ?? ""}`.trim();
}

/** For each `reason` that the API gives. */
const NO_DOUBLE = {
  opening_move: "this is the opening move",
  crawford_game: "this is the Crawford game",
  not_cube_owner: "the opponent owns the cube",
  cube_at_limit: "the cube is at its limit",
  dead_cube: "the cube already wins the match",
  resignation_pending: "a resignation is on offer",
};

/** Once the dice are rolled, what would have held without them says more. */
export function cubeWords({ cube: { value } }, { cube, unrolled }) {
  if (cube.reason === "game_over") return "Nobody may double: the game is over.";
  if (cube.reason === "double_pending")
    return `Take, and the cube is at ${2 * value}. Pass, and lose ${counted(value, "point")}.`;
  const player = capital(cube.player);
  if (cube.can_double) return `${player} may double, to ${2 * value}.`;
  if (unrolled.can_double) return `${player} may double before the roll, but has rolled.`;
  return `${player} may not double: ${NO_DOUBLE[unrolled.reason]}.`;
}
