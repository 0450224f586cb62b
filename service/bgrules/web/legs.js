// A play as a list of [from, to], in the mover's numbering.

export const BAR = 25;
export const OFF = 0;

export const countOn = (side, place) => side[{ [BAR]: "bar", [OFF]: "off" }[place] ?? place] ?? 0;

/** The legs of a play in notation, legal or not. */
export function legsOf(notation) {
  return [...notation.matchAll(/((?:\w+\*?[/-])+\w+)\*?\s*(?:\((\d\d?)\))?/g)].flatMap(([, route, times = 1]) => {
    const places = route.match(/\w+/g).map((name) => ({ b: BAR, o: OFF })[name[0].toLowerCase()] ?? Number(name));
    const legs = places.slice(1).map((to, index) => [places[index], to]);
    return Array(Number(times)).fill(legs).flat();
  });
}

/** Legs that turn one side into another, for a play of which a record has only the result. */
export function legsBetween(before, after) {
  const places = Array.from({ length: BAR + 1 }, (_, index) => BAR - index);
  const surplus = (side, other) =>
    places.flatMap((place) => Array(Math.max(countOn(side, place) - countOn(other, place), 0)).fill(place));
  const arrivals = surplus(after, before);
  return surplus(before, after).map((from, index) => [from, arrivals[index]]);
}
