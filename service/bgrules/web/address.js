// A page as an address, and a position as an ID that loses nothing.

const CARRIED_BY_XGID = ["max_cube", "jacoby"];
/** Each `name=value` at the end of a text. The service says which names there are. */
const OPTION = /\s([a-z_]+)=(\w+)(?=(?:\s+[a-z_]+=\w+)*\s*$)/g;

/** The fields of a set-up beside its board and its rules. `black` and `white` are the score. */
const BLANK_FORM = {
  checkers: 15,
  turn: "black",
  dice: "",
  cube: 1,
  owner: "",
  offer: "",
  resigns: "",
  length: "",
  black: 0,
  white: 0,
  crawford: false,
};

/** The XGID, followed by what it cannot carry, such as `variant=hypergammon`. Else JSON. */
export function idOf({ position, xgid }) {
  if (!xgid) return JSON.stringify(position);
  const options = Object.entries({ ...position.rules, opening: position.opening });
  const lost = options.filter(([name, value]) => value !== undefined && !CARRIED_BY_XGID.includes(name));
  return [xgid, ...lost.map((option) => option.join("="))].join(" ");
}

/** The reverse of `idOf`. Any other text is left for the API to read. */
export function readId(text) {
  if (text.trim().startsWith("{")) {
    try {
      return { position: JSON.parse(text) };
    } catch {
      throw new Error("This starts as JSON, but is not whole.");
    }
  }
  const options = [...text.matchAll(OPTION)].map(([, name, value]) => [
    name,
    /^(\d+|true|false)$/.test(value) ? JSON.parse(value) : value,
  ]);
  const { opening, ...rules } = Object.fromEntries(options);
  return { position: text.replace(OPTION, ""), rules, opening };
}

/** A set-up may be no position at all, so no ID can hold it. */
function setUpFields({ board, form, rules }) {
  const side = (player) => Object.entries(board[player]).map((stack) => stack.join("x"));
  const options = Object.entries(rules).map((option) => option.join("="));
  return { board: `${side("black").join(".")}_${side("white").join(".")}`, ...form, rules: options.join(" ") };
}

function readSetUp({ board, rules = "", ...fields }) {
  if (!board) return undefined;
  const side = (text = "") => {
    const stacks = [...text.matchAll(/\b(bar|2[0-4]|1\d|[1-9])x(1[0-5]|[1-9])\b/g)];
    return Object.fromEntries(stacks.map(([, place, count]) => [place, Number(count)]));
  };
  const [black, white] = board.split("_");
  const asUsual = ([name, usual]) => [name, fields[name] ? usual.constructor(fields[name]) || usual : usual];
  const form = Object.fromEntries(Object.entries(BLANK_FORM).map(asUsual));
  form.turn = form.turn === "white" ? "white" : "black";
  return { board: { black: side(black), white: side(white) }, form, rules: readId(`- ${rules}`).rules };
}

export function addressOf({ view, bottom, home, moment, facts, place, setUp }) {
  const fields =
    view === "record"
      ? { view, game: place.game + 1, turn: place.turn + 1 }
      : view === "setup"
        ? { view, ...setUpFields(setUp) }
        : {
            position: idOf(facts),
            dice: moment.dice?.join(""),
            steps: moment.steps.map((step) => `${step.from}-${step.to}-${step.die}`).join("."),
            move: moment.preview,
          };
  const seat = { bottom: bottom === "white" && bottom, home: home === "left" && home };
  const given = Object.entries({ ...fields, ...seat }).filter(([, value]) => value);
  return `${location.pathname}#${new URLSearchParams(given)}`.replaceAll("%3A", ":").replaceAll("%3D", "=");
}

/** Null if the text is no address, or names nothing. */
export function readAddress(text) {
  const query = text
    .trim()
    .match(/^\S*#(.+)|^\S*\?(.+)/)
    ?.findLast(Boolean);
  const fields = Object.fromEntries(new URLSearchParams(query));
  if (!fields.position && !["record", "setup"].includes(fields.view)) return null;
  const index = (number) => Math.max(Math.trunc(number) - 1, 0) || 0;
  return {
    id: fields.position,
    dice: fields.dice?.match(/\d/g)?.map(Number),
    steps: (fields.steps?.match(/\d+-\d+-\d/g) ?? []).map((text) => {
      const [from, to, die] = text.split("-").map(Number);
      return { from, to, die };
    }),
    preview: fields.move,
    view: fields.position ? "play" : fields.view,
    bottom: fields.bottom === "white" ? "white" : "black",
    home: fields.home === "left" ? "left" : "right",
    place: { game: index(fields.game), turn: index(fields.turn) },
    ...(fields.view === "setup" && { setUp: readSetUp(fields) }),
  };
}
