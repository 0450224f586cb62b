"""XGIDs and GNU Backgammon IDs. The pairs are as GNU Backgammon 1.07 converts them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.boards import BAR, from_counts, match, position
from tests.support.effort import examples
from tests.support.strategies import BOARD, COLOUR, ROLL

START = "-b----E-C---eE---c-e----B-"
PAIRS = [
    (f"{START}:0:0:1:31:0:0:0:0:10", "4HPwATDgc/ABMA:cIkFAAAAAAAE"),
    ("aa----E-C---eD---c-e----AB:1:-1:-1:52:2:4:0:7:10", "4HPwAGjgc/ABUA:AYHqAEAAEAAE"),
    ("aa----E-C---eD---c-e----AB:1:-1:1:52:2:4:0:7:10", "4HPwAVDgc/AAaA:QYnqAEAAEAAE"),
    ("----abF-B--BbB-Bacbd----A-:0:0:1:41:6:3:1:7:10", "4O3CgAXgZ8wMIA:8AnmADAAMAAE"),
]


@pytest.mark.parametrize(("xgid", "gnubg_id"), PAIRS)
def test_pairs_convert_both_ways(api, xgid, gnubg_id):
    assert api.convert(xgid)["gnubg_id"] == gnubg_id
    assert api.convert(xgid)["xgid"] == f"XGID={xgid}"
    assert api.convert(gnubg_id)["xgid"] == f"XGID={xgid.removesuffix('10')}6"


def test_an_xgid_as_a_position(api):
    assert {name: api.convert(PAIRS[1][0])[name] for name in ("position", "dice", "pips")} == {
        "position": {
            "board": {
                "black": {"bar": 2, "24": 1, "13": 4, "8": 3, "6": 5},
                "white": {"bar": 1, "24": 1, "13": 5, "8": 3, "6": 5},
            },
            "turn": "white",
            "cube": {"value": 2, "owner": "white"},
            "match": {"length": 7, "score": {"black": 2, "white": 4}, "crawford": False},
            "rules": {"max_cube": 1024},
        },
        "dice": [5, 2],
        "pips": {"black": 180, "white": 168},
    }


@pytest.mark.parametrize(
    "text",
    [
        f"XGID={START}:0:0:1:13:0:0:0:0:6",
        f"  xgid = {START}:0:0:1:31:0:0:0:0:6\r\n",
        f"XGID%3D{START}%3A0:0:1:31:0:0:0:0:6",
        f"{START}:0:0:1:31:3:9:0:0:6".replace("-", "\u2013"),
        " 4HPwATDgc/ABMA:cIkFAAAAAAAE\n",
        "4HPwATDgc/ABMA : cIkFAAAAAAAE",
        "4HPwATDgc/ABMA cIkFAAAAAAAE",
        "Position ID: 4HPwATDgc/ABMA Match ID: cIkFAAAAAAAE",
        " GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n        Match ID   : cIkFAAAAAAAE\n",
        "GNUBGID=4HPwATDgc/ABMA:cIkFAAAAAAAE",
    ],
)
def test_ids_as_people_paste_them(api, text):
    assert api.convert(text)["xgid"] == f"XGID={START}:0:0:1:31:0:0:0:0:6"


def test_a_plus_that_a_url_made_a_space(api):
    # Five on the 4-point make the first byte 0b11111000, and so the first character "+".
    start = position({6: 2}, {4: 5}, cube={"value": 1, "owner": None})
    gnubg_id = api.convert(start)["gnubg_id"]
    assert gnubg_id.startswith("+")
    for text in (gnubg_id, gnubg_id[:14], f"Position ID: {gnubg_id[:14]}"):
        assert api.convert(text.replace("+", " "))["position"] == start
    assert api.http.get(f"/v1/moves?position={gnubg_id}&dice=21").json["position"] == start


@pytest.mark.parametrize(
    ("text", "field", "expected"),
    [
        ("4HPwATDgc/ABMA", "turn", "black"),
        (f"{START}:0:0:1:00:0:0:3:0:6", "rules", {"jacoby": True, "beavers": 1}),
        (f"{START}:0:0:1:00:1:2:3:7:6", "rules", None),
        (f"{START}:0:0:1:00:1:2:3:7:6", "match", match(7, "black", 1, 2)),
        (f"{START}:0:0:1:00:0:0:1:1:6", "match", match(1, "black", 0, 0)),
        (f"{START}:1:-1:1:B:0:0:2:0:6", "cube", {"value": 2, "owner": "white", "offer": "beaver"}),
        (f"{START}:2:-1:1:R:0:0:2:0:6", "rules", {"beavers": 2}),
        ("4HPwATDgc/ABMA:cIkFAAAAAAAA", "rules", {"jacoby": True}),
        ("4HPwAGjgc/ABUA:AYHqAEAAEAAA", "rules", None),
        ("4HPwATDgc/ABMA:VwkAAAAAAAAE", "rules", {"max_cube": 4096}),
        ("4HPwATDgc/ABMA:cBHgACAACAAE", "cube", {"value": 1, "owner": None, "offer": "double"}),
    ],
)
def test_flags_and_limits(api, text, field, expected):
    assert api.convert(text)["position"].get(field) == expected


@pytest.mark.parametrize(
    ("text", "winner", "reason", "score"),
    [
        ("4HPwATDgc/ABMA:cATgACAAEAAE", "black", "pass", {"black": 2, "white": 2}),
        ("4HPwATDgc/ABMA:cEPgAEAACAAE", "white", "resignation", {"black": 1, "white": 4}),
        ("AAAAAOD/DwAAAA:MALgACAAGAAE", "black", "bear_off", {"black": 3, "white": 2}),
    ],
)
def test_a_game_that_gnubg_finished_is_not_scored_twice(api, text, winner, reason, score):
    result = api.result(text)
    assert (result["winner"], result["reason"], result["match"]["score"]) == (winner, reason, score)


def test_the_requests_dice_and_rules_override_an_ids(api):
    assert api.moves(PAIRS[0][0], None)["dice"] == [3, 1]
    assert api.moves(PAIRS[0][0], [6, 5])["dice"] == [6, 5]
    options = {"variant": "hypergammon", "max_cube": 8}
    converted = api.convert("-aa--------------------AAA:0:0:1:00:0:0:0:0:10", rules=options)
    assert converted["position"]["rules"] == options
    assert converted["position"]["board"]["white"] == {"24": 1, "23": 1, "off": 1}


def test_an_id_is_null_for_what_it_cannot_express(api):
    passed = api.convert(position(ended={"winner": "black", "reason": "pass"}))
    assert (passed["xgid"], passed["gnubg_id"]) == (None, None)
    assert api.convert(f"{START}:1:-1:1:B:0:0:2:0:6")["gnubg_id"] is None


def test_include_adds_the_ids_of_each_resulting_position(api):
    (move,) = api.moves(position({BAR: 2}, {6: 2}), [6, 3], include=["xgid", "gnubg_id"])["moves"]
    assert move["xgid"] == "XGID=-------------------b--A--A:0:0:-1:00:0:0:0:0:6"
    assert api.convert(move["gnubg_id"])["position"] == move["position"]


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("", "empty"),
        (f"XGID={START}:0:0:1:31:0:0:0:0", "10 fields"),
        (START, "10 fields"),
        (f"{START[1:]}:0:0:1:31:0:0:0:0:10", "board has 25"),
        (f"A{START[1:]}:0:0:1:31:0:0:0:0:10", "Character 1 "),
        (f"{START.replace('C', '?')}:0:0:1:31:0:0:0:0:10", "Character 9 "),
        (f"{START}:13:0:1:31:0:0:0:0:10", "cube field"),
        (f"{START}:0:2:1:31:0:0:0:0:10", "owner field"),
        (f"{START}:0:0:0:31:0:0:0:0:10", "turn field"),
        (f"{START}:0:0:1:70:0:0:0:0:10", "dice field"),
        (f"{START}:0:0:1:31:-1:0:0:0:10", "score1 field"),
        (f"{START}:0:0:1:31:0:0:4:0:10", "flags field"),
        (f"{START}:0:0:1:31:0:0:0:{'9' * 99}:10", "length field"),
        ("4HPwATDgc/ABM", "Position ID"),
        ("4HPwATDgc!ABMA", "Position ID"),
        ("4HPwATDgc/ABMB", "Position ID"),
        ("/////////////w", "Position ID"),
        ("4HPwATDgc/ABMA:cIkF", "Match ID"),
        ("4HPwATDgc/ABMA:cIkHAAAAAAAE", "dice 7-1"),
        ("4HPwATDgc/ABMA:YIkFAAAAAAAE", "owner"),
    ],
)
def test_a_damaged_id_names_its_part(api, text, part):
    refusal = api.refused("/v1/positions/convert", position=text)
    assert (refusal["code"], refusal["errors"][0]["pointer"]) == ("unreadable_id", "/position")
    assert part in refusal["detail"]


@settings(max_examples=examples(300))
@given(BOARD, ROLL, COLOUR)
def test_positions_survive_both_ids(api, board, dice, colour):
    start = from_counts(
        board, colour, cube={"value": 4, "owner": "white"}, match=match(9, colour, 3, 5)
    )
    converted = api.convert(start, dice=sorted(dice, reverse=True))
    assert converted["position"] == start
    assert api.convert(converted["xgid"]) == api.convert(converted["gnubg_id"]) == converted


@st.composite
def damaged_ids(draw):
    text = draw(st.sampled_from([text for pair in PAIRS for text in pair]))
    for _ in range(draw(st.integers(1, 2))):
        at = draw(st.integers(0, len(text)))
        piece = draw(st.text("ABDEQRabcgw0123456789-:+/ ", max_size=1) | st.text(max_size=2))
        text = text[:at] + piece + text[at + 1 :]
    return text


@settings(max_examples=examples(1500))
@given(st.text(max_size=60) | damaged_ids())
def test_any_text_is_refused_or_round_trips(api, text):
    response = api.http.post("/v1/positions/convert", json={"position": text})
    if response.status_code != 200:
        assert response.json["code"] in ("unreadable_id", "impossible_position")
        return
    converted = response.json
    assert api.convert(converted["position"], dice=converted["dice"]) == converted
    for name in ("xgid", "gnubg_id"):
        if converted[name]:
            again = api.convert(converted[name], rules=converted["position"].get("rules", {}))
            assert (again["position"], again[name]) == (converted["position"], converted[name])
