// Small helpers for what the page says.

export const capital = (word) => word[0].toUpperCase() + word.slice(1);

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const other = (player) => (player === "black" ? "white" : "black");

export const kindWords = (kind) => (kind === "single" ? "single game" : kind);

/** A record has "0" for a roll that was not played, and null where the play is not known. */
export const playWords = (notation) => (notation === "0" || notation === "" ? "no move" : (notation ?? "not recorded"));

const ENDINGS = { pass: " by a pass", resignation: " by resignation", concession: " by concession" };

export function resultWords(result, name = capital(result.winner)) {
  const kind = result.kind && result.kind !== "single" ? ` (${result.kind})` : "";
  const score = result.match_winner ? ` and the match, ${result.match.score.black}-${result.match.score.white}` : "";
  return `${name} wins ${counted(result.points, "point")}${kind}${ENDINGS[result.reason] ?? ""}${score}`;
}
