// The service's diagram, set into the page with its places made clickable.

import { post } from "./api.js";
import { byId } from "./dom.js";

const PLACE_NAMES = { 0: "Off", 25: "Bar" };

export async function drawBoard(request) {
  const svg = new DOMParser().parseFromString(await post("v1/diagram", request), "image/svg+xml");
  byId("board").replaceChildren(svg.documentElement);
}

/**
 * Mark the places of `player`: where a checker can be picked up, where one is, and where it can go.
 * Any place can be clicked, so that a wrong one gets its reason; the marked ones take the focus.
 */
export function markPlaces(player, { sources, selected, targets }, choose) {
  const svg = byId("board").firstChild;
  svg.setAttribute("role", "group");
  for (const group of svg.querySelectorAll(`[data-${player}]`)) {
    const place = Number(group.dataset[player]);
    const mark = place === selected ? "selected" : targets.includes(place) ? "target" : sources.includes(place) ? "source" : "";
    const name = PLACE_NAMES[place] ?? `Point ${place}`;
    const purpose = { selected: ": put back", target: ": move here", source: ": pick up" }[mark] ?? "";
    group.setAttribute("class", mark);
    group.setAttribute("role", "button");
    group.setAttribute("aria-label", name + purpose);
    group.setAttribute("tabindex", mark ? "0" : "-1");
    group.onclick = () => choose(place);
    group.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      choose(place);
    };
  }
}
