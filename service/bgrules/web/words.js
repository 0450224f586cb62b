// Small helpers for what the page says.

export const capital = (word) => word[0].toUpperCase() + word.slice(1);

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const other = (player) => (player === "black" ? "white" : "black");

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

export function resultWords(result, name = capital(result.winner), players = undefined) {
  const kind = result.kind && result.kind !== "single" ? ` (${result.kind})` : "";
  const score = result.match_winner ? ` and the match: ${scoreWords(result.match.score, players)}` : "";
  return `${name} wins ${counted(result.points, "point")}${kind}${ENDINGS[result.reason] ?? ""}${score}`;
}
