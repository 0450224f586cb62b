// The position and the dice in the page's address, so that any view can be shared.

import { post } from "./api.js";

export function readAddress() {
  const parameters = new URLSearchParams(location.hash.slice(1) || location.search);
  const position = parameters.get("position");
  if (!position) return null;
  return {
    position: position.startsWith("{") ? JSON.parse(position) : position,
    dice: parameters.get("dice")?.match(/\d/g)?.map(Number),
  };
}

/** As the XGID if that carries the whole position, and otherwise as JSON. */
export async function writeAddress({ position, dice, xgid }) {
  const json = JSON.stringify(position);
  const carried = xgid && (await post("v1/positions/convert", { position: xgid })).position;
  const parameters = new URLSearchParams({ position: JSON.stringify(carried) === json ? xgid : json });
  if (dice) parameters.set("dice", dice.join(""));
  history.replaceState(null, "", `${location.pathname}#${parameters}`.replaceAll("%3A", ":"));
}
