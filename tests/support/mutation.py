"""Damage a record at random, and hold whatever comes back to the service's promises."""

import copy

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


def check_survives(api, data):
    """Refused with a line, or replayed to a record that can be sent back and exported."""
    response = api.http.post("/v1/records/replay", data=data, content_type="text/plain")
    if response.status_code != 200:
        assert (response.status_code, response.json["code"]) == (422, "unreadable_record")
        return False
    replay = response.json
    api.replay(replay["record"])
    for form in ("table", "mat"):
        again = api.replay(api.export(replay["record"], form))
        if replay["valid"] and not replay["warnings"]:
            assert again["valid"], again["faults"]
            assert again["record"]["score"] == replay["record"]["score"]
    return True


TURN_CHANGES = {
    "player": ["black", "white"],
    "type": ["move", "double", "take", "pass", "beaver", "raccoon", "resign"],
    "dice": [None, [3, 1], [6, 6]],
    "notation": [None, "", "0", "24/13", "3/off(2)", "???", "42: 24/18", "22/25"],
    "kind": ["single", "backgammon"],
}
GAME_CHANGES = {
    "score": [{"black": black, "white": 2} for black in (0, 2, 3, 2**31 - 1)],
    "crawford": [True, False],
    "automatic_doubles": [1, 100],
    "result": [None, *({"winner": "white", "points": points} for points in (0, 1, 6, 2**31 - 1))],
    "turns": [[]],
}


def mutate_record(rng, record):
    """A JSON record that still fits the schema."""
    record = copy.deepcopy(record)
    for _ in range(rng.choice([1, 2, 4, 8])):
        game = rng.choice(record["games"])
        in_turn = game["turns"] and rng.random() < 0.8
        part, changes = (
            (rng.choice(game["turns"]), TURN_CHANGES) if in_turn else (game, GAME_CHANGES)
        )
        name = rng.choice(list(changes))
        part[name] = rng.choice(changes[name])
    return record
