// The two things that a player's client must work out by itself. For a browser, or Node.js 20.

const hex = (bytes) => Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
const sha256 = async (text) => hex(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));

/**
 * The action for a view that awaits "ready" from `player`. It throws where the server may be cheating.
 * `store` is such as localStorage, and `match` a name there that no other match or seat has.
 */
export async function getReady(view, player, store, match) {
  if (view.position) return { type: "ready" }; // A later game: the dice are settled.
  const kept = proofOf(store, match) ?? { salt: hex(crypto.getRandomValues(new Uint8Array(16))) };
  const [hash, receipt] = [await sha256(kept.salt), view.receipt ?? undefined];
  if (kept.receipt && kept.receipt !== receipt) throw new Error("The match has begun again, and my salt is known.");
  if (receipt && receipt.split(".")[player === "black" ? 1 : 2] !== hash) throw new Error("The receipt lacks my hash.");
  store.setItem(match, JSON.stringify({ receipt, salt: kept.salt })); // Before the salt is sent.
  return receipt ? { type: "ready", salt: kept.salt } : { type: "commit", hash };
}

/** The `proof` to send to /v1/records/replay, beside the record and its stream. */
export const proofOf = (store, match) => JSON.parse(store.getItem(match));

/** The view's board after some `steps`, which are edges of its graph. `firstPoint` is the frame's. */
export function boardAfter(view, steps, firstPoint = 1) {
  const { points, bar, off } = structuredClone(view.board);
  const [mover, opponent, sign] = view.awaiting.player === "black" ? ["black", "white", 1] : ["white", "black", -1];
  for (const step of steps) {
    const [from, to] = [step.from - firstPoint, step.to - firstPoint];
    if (from in points) points[from] -= sign;
    else bar[mover] -= 1;
    if (step.hit) bar[opponent] += 1;
    if (to in points) points[to] = step.hit ? sign : points[to] + sign;
    else off[mover] += 1;
  }
  return { points, bar, off };
}
