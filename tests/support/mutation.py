"""Damage a record at random, and hold whatever comes back to the service's promises."""

import copy

from tests.support import xg
from tests.support.records import SAMPLES

PIECES = [
    *["Doubles => 2", "Takes", "Drops", "Beavers => 4", "Raccoons", "Redouble", "Resigns gammon"],
    *["Wins 2 points", "Wins 9 point and the match", "Losses 1 point", "Game 2", "1 point match"],
    *["0 point match", "Ann : 4  Bo : 4", "A : 2147483647  B : 0", "Wins 2147483647 points"],
    *["31:", "66:", "6-5: 0", "???", "Cannot Move", "24/13", "6/off", "25/20*", "3/25", "0/6"],
    *["(4)", "8/5(15)", "12)", "2", "-----", "BLACK WHITE", "|", "...", "{", '"', ":", "%0A"],
    *['; [CubeLimit "2"]', '; [Variation "Hypergammon"]', '; [Jacoby "On"]', '; [Beaver "On"]'],
    *['; [OpeningDoubles "9"]', '; [NameEncoding "percent"]', '; [PostCrawford "On"]'],
    "Illegal play (0;0;1;0;0;;;0;0;0;1;0;"
    "0;-2;0;0;0;0;5;0;3;0;0;0;-5;5;0;0;0;-3;0;-5;0;0;0;0;2;0;0;0;)",
    *[
        "\n",
        "\n",
        "\t",
        " " * 30,
        "\r",
        "\0",
        "\x85",
        "\u2028",
        "\u00b2",
        "\uff11",
        "\u0130",
        "9" * 30,
    ],
]
SGF_NODES = [
    *["W[double]", "B[double]", "W[take]", "B[drop]", "W[66]", "B[31]", "W[65al]", "B[11yaaz]"],
    *["PL[B]DI[43]", "DI[66]", "AE[a:y]AW[f][y]AB[s]", "AE[a:y]", "CV[2]", "CP[w]", "CV[4096]"],
    *["RE[W+9]", "RE[B+1R]", "RU[Crawford:CrawfordGame]", "RU[NoCube]", "B[resign:2]", "C[\\]]"],
]


def seeds():
    return [path.read_text() for path in sorted(SAMPLES.iterdir())]


def mutate(rng, text):
    for _ in range(rng.choice([1, 1, 2, 3, 6])):
        lines, at = text.split("\n"), rng.randrange(len(text) + 1)
        line, piece = rng.randrange(len(lines)), rng.choice(PIECES)
        words = lines[line].split(" ")
        match rng.randrange(7):
            case 0:
                lines = (text[:at] + piece + text[at + rng.randrange(4) :]).split("\n")
            case 1:
                lines = (text[:at] + rng.choice("0123456") + text[at + 1 :]).split("\n")
            case 2:
                del lines[line]
            case 3:
                lines.insert(line, rng.choice(lines))
            case 4:
                lines.insert(line, " " * rng.choice([0, 6, 33]) + piece)
            case 5:
                words[rng.randrange(len(words))] = piece
                lines[line] = " ".join(words)
            case 6:
                lines[line] = lines[line][: rng.randrange(40)] + " " + piece
        text = "\n".join(lines)
    return text


def mutate_sgf(rng, text):
    for _ in range(rng.choice([1, 1, 2, 4])):
        nodes = text.split(";")
        at, letter = rng.randrange(len(nodes)), rng.randrange(len(text))
        match rng.randrange(5):
            case 0:
                del nodes[at]
            case 1:
                nodes.insert(at, rng.choice(nodes))
            case 2:
                nodes.insert(at, rng.choice(SGF_NODES))
            case 3:
                nodes[at] = rng.choice(SGF_NODES) + nodes[at]
            case 4:
                nodes = (text[:letter] + rng.choice("0169ayzWB[]()\\") + text[letter + 1 :]).split(
                    ";"
                )
        text = ";".join(nodes)
    return text


def mutate_xg(rng, records):
    """Fields and whole records are damaged inside a sound container, or the container itself."""
    records = list(records)
    for _ in range(rng.choice([1, 1, 2, 4])):
        at, offset = rng.randrange(len(records)), rng.choice([*range(8, 112), 552, 612, 616, 2308])
        if rng.random() < 0.2:
            records[at : at + 1] = rng.sample(records, rng.choice([0, 2]))
        else:
            value = bytes([rng.choice([0, 1, 2, 3, 6, 15, 24, 127, 128, 254, 255])])
            records[at] = records[at][:offset] + value + records[at][offset + 1 :]
    data = xg.container(b"".join(records))
    if rng.random() < 0.15:
        at = rng.choice([rng.randrange(4, 24), rng.randrange(8232, len(data))])
        data = data[:at] + rng.randbytes(1) + data[at + 1 :] * rng.randrange(2)
    return data


def verdict(replay):
    """Where play goes on below a stated result, there is no one score to keep."""
    record, codes = replay["record"], sorted(fault["code"] for fault in replay["faults"])
    return codes, "game_over" in codes or (record["score"], record["winner"])


def check_survives(api, data):
    """Refused, or replayed to a record that keeps its verdict when sent back and exported.

    Returns the codes of the faults and the formats that refused it, or None if it is unreadable.
    """
    response = api.http.post("/v1/records/replay", data=data, content_type="text/plain")
    if response.status_code != 200:
        assert (response.status_code, response.json["code"][:10]) == (422, "unreadable")
        return None
    replay, refusing = response.json, []
    assert verdict(api.replay(replay["record"])) == verdict(replay)
    for form in ("table", "mat", "sgf"):
        request = {"record": replay["record"], "format": form}
        exported = api.http.post("/v1/records/export", json=request)
        if exported.status_code == 200:
            assert verdict(api.replay(exported.text)) == verdict(replay)
        else:
            assert (exported.status_code, exported.json["code"]) == (422, "unwritable_record")
            refusing.append(form)
    return verdict(replay)[0], refusing


TURN_CHANGES = {
    "player": ["black", "white"],
    "type": ["move", "double", "take", "pass", "beaver", "raccoon", "resign", "concede"],
    "dice": [None, [3, 1], [6, 6]],
    "notation": [None, "", "0", "24/13", "3/off(2)", "???", "42: 24/18", "22/25", "=> 8", "b/1*"],
    "kind": ["single", "backgammon"],
}
GAME_CHANGES = {
    "score": [{"black": black, "white": 2} for black in (0, 2, 3, 2**31 - 1)],
    "crawford": [True, False],
    "automatic_doubles": [1, 100],
    "result": [None, *({"winner": "white", "points": points} for points in (0, 1, 6, 2**31 - 1))],
    "turns": [[]],
}
RECORD_CHANGES = {
    "score": [{"black": 1, "white": 7}],
    "winner": ["black", "white", None],
    "rules": [{"variant": "hypergammon", "max_cube": limit} for limit in (1, 2)],
}


def mutate_record(rng, record):
    """A JSON record that still fits the schema."""
    record = copy.deepcopy(record)
    for _ in range(rng.choice([1, 1, 2, 4, 8])):
        game = rng.choice(record["games"])
        if rng.random() < 0.1:
            name = rng.choice(list(RECORD_CHANGES))
            record[name] = rng.choice(RECORD_CHANGES[name])
            continue
        if game["turns"] and rng.random() < 0.2:
            at = rng.choice([0, rng.randrange(len(game["turns"])), len(game["turns"])])
            game["turns"][at : at + rng.randrange(2)] = rng.sample(game["turns"], rng.randrange(2))
            continue
        in_turn = game["turns"] and rng.random() < 0.8
        part, changes = (
            (rng.choice(game["turns"]), TURN_CHANGES) if in_turn else (game, GAME_CHANGES)
        )
        name = rng.choice(list(changes))
        part[name] = rng.choice(changes[name])
    return record


ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 3, 7, 2**31 - 1, 2**70, 0.5, "", "x", "black", "gammon"),
    *([], [0], [6, 6], [[]], {}, {"black": 1}, {"$type": "Cube"}, {"$type": []}),
]


def mutate_json(rng, document):
    """A copy in which one part, at any depth, is left out, replaced or taken from elsewhere."""
    document, places = copy.deepcopy(document), []
    waiting = [document]
    for holder in waiting:
        for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
            places.append((holder, key))
            waiting += [holder[key]] * isinstance(holder[key], dict | list)
    (holder, key), (source, name) = rng.choice(places), rng.choice(places)
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = copy.deepcopy(rng.choice([*rng.sample(ODD_VALUES, 3), source[name]]))
    return document
