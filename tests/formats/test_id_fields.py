"""Each field of each ID, written out by hand from the layouts in docs/ids.md."""

from base64 import b64encode

import pytest

from tests.support.boards import BAR, match, position

BLACK, WHITE = {BAR: 1, 6: 2}, {BAR: 2, 3: 1}
BLACKS_SLOTS = [-2, 0, 0, 0, 0, 0, 2, *[0] * 15, -1, 0, 0, 1]
WHITES_SLOTS = [-count for count in reversed(BLACKS_SLOTS)]


def state(turn="black", **fields):
    sides = (BLACK, WHITE) if turn == "black" else (WHITE, BLACK)
    return position(*sides, turn) | {"cube": {"value": 1, "owner": None}} | fields


def cube(value, owner=None, **offer):
    return {"value": value, "owner": owner, **offer}


def joined(count, given, mark, first=0):
    return mark.join(str(given.get(at, 0)) for at in range(first, first + count))


def snowie(changes, slots=BLACKS_SLOTS):
    fields = {3: 1, 4: 1, 5: "Black", 6: "White", 10: 1, **dict(enumerate(slots, 12))}
    return joined(40, fields | changes, ";") + ";"


def fibs(changes):
    fields = {
        1: "Black",
        2: "White",
        **dict(enumerate(BLACKS_SLOTS, 6)),
        32: 1,
        37: 1,
        38: 1,
        39: 1,
    }
    fields |= {41: 1, 42: -1, 44: 25, 45: 12, 46: 12, 52: 1}
    return "board:" + joined(52, fields | changes, ":", first=1)


def ogid(rest):
    return f"0jj:3pp:{rest}"


def gnubg(**changes):
    widths = {"cube": 4, "owner": 2, "on_roll": 1, "crawford": 1, "state": 3, "decider": 1}
    widths |= {"doubled": 1, "resignation": 2, "die1": 3, "die2": 3, "length": 15}
    widths |= {"white": 15, "black": 15, "no_jacoby": 1, "surplus": 5}
    fields = {"owner": 3, "on_roll": 1, "state": 1, "decider": 1, "no_jacoby": 1} | changes
    bits = "".join(f"{fields.get(name, 0):0{width}b}" for name, width in reversed(widths.items()))
    return "4HPwATDgc/ABMA:" + b64encode(int(bits, 2).to_bytes(9, "little")).decode()


AT_6_2, CRAWFORD = match(7, "black", 6, 2), match(7, "black", 6, 2, crawford=True)
TO_2 = match(2, "black", 1, 0, crawford=True)
WHITE_ROLLS = {4: 0, 5: "White", 6: "Black"}
BOTH_WAYS = [
    ("snowie", snowie({}), state(), None),
    ("snowie", snowie({1: 1, 38: 6, 39: 1}), state(rules={"jacoby": True}), [6, 1]),
    ("snowie", snowie({10: 2, 11: 1}), state(cube=cube(2, "black")), None),
    ("snowie", snowie({10: 2, 11: -1}), state(cube=cube(2, "white")), None),
    ("snowie", snowie({0: 7, 3: 0, 8: 6, 9: 2}), state(match=AT_6_2), None),
    ("snowie", snowie({0: 2, 3: 0, 7: 1, 8: 1}), state(match=TO_2), None),
    (
        "snowie",
        snowie({0: 7, 3: 0, 7: 1, 8: 2, 9: 6} | WHITE_ROLLS, WHITES_SLOTS),
        state("white", match=CRAWFORD),
        None,
    ),
    ("fibs", fibs({}), state(), None),
    ("fibs", fibs({32: -1, 33: 6, 34: 1, 35: 6, 36: 1}), state("white"), [6, 1]),
    ("fibs", fibs({37: 2, 39: 0}), state(cube=cube(2, "black")), None),
    ("fibs", fibs({37: 2}), state(cube=cube(2)), None),
    ("fibs", fibs({40: 1}), state(cube=cube(1, offer="double")), None),
    ("fibs", fibs({32: -1, 40: -1}), state("white", cube=cube(1, offer="double")), None),
    ("fibs", fibs({3: 7, 4: 6, 5: 2, 51: 1}), state(match=AT_6_2), None),
    ("fibs", fibs({3: 7, 4: 6, 5: 2, 52: 0}), state(match=CRAWFORD), None),
    ("ogid", ogid("N0N::B:C:0:0:0"), state(), None),
    ("ogid", ogid("B1N:61:W:R:0:0:0"), state("white", cube=cube(2, "white")), [6, 1]),
    ("ogid", ogid("N0O::W:D:0:0:0"), state(cube=cube(1, offer="double")), None),
    ("ogid", ogid("N0N::B:C:1:0:2C"), state(match=TO_2), None),
]


@pytest.mark.parametrize(("name", "text", "stated", "dice"), BOTH_WAYS)
def test_a_field_is_read_and_written(api, name, text, stated, dice):
    read = api.convert(text)
    assert (read["position"], read["dice"]) == (stated, dice)
    assert api.convert(stated, dice=dice)[name] == text


TO_1 = match(1, "black", 0, 0)
PASSED = {"winner": "black", "reason": "pass", "kind": "single"}


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        (snowie({0: 1, 7: 1}), "match", TO_1),
        (snowie({0: 7, 1: 1}), "rules", None),
        (snowie({12: 2}), "board", state()["board"]),
        (fibs({3: 9999}), "match", None),
        (fibs({3: 7, 4: 6, 5: 2, 51: 1, 52: 0}), "match", AT_6_2),
        (fibs({3: 7, 4: 6, 5: 2}), "match", AT_6_2),
        (fibs({3: 1, 32: -1, 38: 0, 39: 0}), "cube", cube(1)),
        (fibs({33: 6, 34: 1, 35: 5, 36: 2}), "dice", [6, 1]),
        (fibs({32: -1, 33: 6, 34: 1, 35: 5, 36: 2}), "dice", [5, 2]),
        (fibs({33: 6, 34: 1, 40: 1}), "dice", None),
        (fibs({37: 64, 39: 0}), "rules", None),
        (fibs({37: 64, 39: 0, 40: 1}), "rules", {"max_cube": 4096}),
        (ogid("N0N"), "turn", "black"),
        (ogid("N0N::B:C:0:0:1C"), "match", TO_1),
        (ogid("N0N::B:C:0:0:32767"), "match", match(32767, "black", 0, 0)),
        (ogid("N0N::B:C:::"), "match", None),
        (ogid("N0O:61:W:D"), "dice", None),
        (ogid("N0P::B:D"), "ended", PASSED),
        (ogid("N0N::B:C:0:0:0:9:3"), "rules", {"variant": "hypergammon"}),
        (ogid("N0N::B:C:0:0:0:9:15"), "rules", None),
        (gnubg(crawford=1, length=1), "match", TO_1),
        (gnubg(crawford=1, length=2, black=1), "match", TO_2),
        (gnubg(cube=12, owner=0), "cube", cube(4096, "white")),
        (gnubg(state=4, decider=0, length=5, black=1), "match", match(5, "black", 0, 0)),
        ("XGID=-b----E-C---eE---c-e----B-:0:0:1:00:1:0:1:2:6", "match", TO_2),
        ("XGID=-b----E-C---eE---c-e----B-:0:0:1:00:6:2:3:7:6", "match", CRAWFORD),
        ("XGID=-b----E-C---eE---c-e----B-:0:0:1:00:6:2:2:7:6", "match", AT_6_2),
    ],
)
def test_what_is_only_read(api, text, field, value):
    read = api.convert(text)
    assert (read if field == "dice" else read["position"]).get(field) == value


@pytest.mark.parametrize(
    ("text", "words"),
    [
        *((snowie({at: 2}), f'field {at} is "2"') for at in (1, 4, 11)),
        (snowie({0: 7, 7: 2}), "field 7"),
        (snowie({11: -2}), "field 11"),
        (snowie({38: 7, 39: 1}), "field 38"),
        (snowie({38: 1, 39: 7}), "field 39"),
        (snowie({39: 1}), "field 39"),
        *((fibs({at: 2}), f'field {at} is "2"') for at in (32, 38, 39, 40, 41, 42)),
        *((fibs({at: -2}), f"field {at}") for at in (32, 40)),
        (fibs({3: 7, 51: 2}), "field 51"),
        (ogid("N13N"), "cube field"),
        (ogid("N0N::X"), "W or B or empty"),
        (ogid("N0N::B:C:0:0:32768"), "length field"),
        (ogid("N0N::B:C:0:0:0:9:15:1"), "at most the 11 fields"),
        (gnubg(cube=13), "a cube of 8192"),
        (gnubg(state=5), "game state 5"),
        (gnubg(surplus=1), "after its last field"),
        (gnubg(state=3), "not who won"),
        (gnubg(state=2, resignation=1), "not who won"),
        (gnubg(state=4, decider=0, length=5), "lacks the points"),
        ("XGID=-b----E-C---eE---c-e----B-:0:0:2:00:0:0:0:0:6", "turn field"),
        ("XGID=-b----E-C---eE---c-e----B-:0:0:-2:00:0:0:0:0:6", "turn field"),
        ("XGID=-b----E-C---eE---c-e----B-:0:-2:1:00:0:0:0:0:6", "owner field"),
    ],
)
def test_a_field_just_past_its_range_is_named(api, text, words):
    refusal = api.refused("/v1/positions/convert", position=text)
    assert (refusal["code"], words in refusal["detail"]) == ("unreadable_id", True), refusal
