"""The tags and properties that docs/file-formats.md lists, under the names that it gives them."""

import struct

import pytest

import bgrules
from tests.support import xg
from tests.support.records import OPENED, mat
from tests.support.rules import refused

TAGS = {
    "event": ("Event", "EV"),
    "round": ("Round", "RO"),
    "date": ("EventDate", "DT"),
    "time": ("EventTime", None),
    "site": ("Site", "PC"),
    "match_id": ("Match ID", None),
    "annotator": ("Annotator", "AN"),
    "transcriber": ("Transcriber", None),
    "comment": ("Comment", "GC"),
}
MOVE = {"player": "black", "type": "move", "dice": [3, 1], "notation": "8/5 6/5"}
AT_MATCH_POINT = {"black": 4, "white": 1}


@pytest.mark.parametrize("name", TAGS)
def test_a_tag_is_read_and_written_under_its_name(api, name):
    tag, sgf_property = TAGS[name]
    written = {
        "mat": f'; [{tag} "x"]',
        "sgf": f"{sgf_property}[x]" if sgf_property else f"[{name}:x]",
    }
    assert bgrules.replay(f"{written['mat']}\n{OPENED}").tags == {name: "x"}
    assert bgrules.replay(f"(;GM[6]{'BX' * (not sgf_property)}{written['sgf']})").tags == {
        name: "x"
    }
    for form, text in written.items():
        record = {"games": [{"turns": [MOVE]}]}
        assert text in api.post("/v1/records/export", record=record, tags={name: "x"}, format=form)


@pytest.mark.parametrize(
    ("tag", "rules"),
    [
        ('CubeLimit "8"', {"max_cube": 8}),
        ('Crawford "Off"', {"crawford": False}),
        ('Jacoby "On"', {"jacoby": True}),
        ('Beaver "On"', {"beavers": 1}),
        ('Variation "NackGammon"', {"variant": "nackgammon"}),
        ('Beaver "On"]\n; [Raccoon "On"', {"beavers": 2}),
        ('AutomaticDoubles "2"', {"automatic_doubles": 2}),
        ('BackgammonRule "bar_only"', {"backgammon": "bar_only"}),
        ('DeadCube "Off"', {"dead_cube": False}),
        ('Opener "winner"', {"opener": "winner"}),
    ],
)
def test_an_option_is_read_and_written_as_its_tag(tag, rules):
    replayed = bgrules.replay(mat((0, 0, ""), length=0, header=f"; [{tag}]\n"))
    assert (replayed.rules, tag in replayed.export("mat")) == (bgrules.Rules(**rules), True)


@pytest.mark.parametrize(
    ("tag", "record", "game"),
    [
        (
            'OpeningDoubles "1"',
            {"match_length": None, "rules": {"automatic_doubles": 1}},
            {"automatic_doubles": 1},
        ),
        ('PostCrawford "On"', {}, {"score": AT_MATCH_POINT, "crawford": False}),
        (
            'Conceded "time"',
            {},
            {"turns": [{"player": "black", "type": "concede", "cause": "time"}]},
        ),
        ('NameEncoding "percent"', {"players": {"black": "a:b", "white": "c"}}, {}),
        ('Literal "On"', {}, {"turns": [MOVE | {"notation": "8/5"}]}),
        ('StatedCrawford "On"', {}, {"crawford": True}),
        ('FinalScore "4-1"', {"score": AT_MATCH_POINT}, {}),
        ('MatchWinner "white"', {"winner": "white"}, {}),
    ],
)
def test_an_export_has_a_tag_of_its_own_only_where_it_needs_one(api, tag, record, game):
    plain = {"match_length": 5, "games": [{"turns": [MOVE]}]}
    assert tag in api.export(plain | record | {"games": [{"turns": [MOVE], **game}]}, "mat")
    assert tag.split()[0] not in api.export(plain, "mat")


@pytest.mark.parametrize(("letter", "cause"), [("T", "time"), ("F", "absence")])
def test_an_sgf_result_by_time_or_forfeit_is_a_concession(letter, cause):
    replayed = bgrules.replay(f"(;GM[6]MI[length:5]RE[B+{letter}];W[31hefe])")
    last = replayed.to_json()["record"]["games"][0]["turns"][-1]
    assert (replayed.winner, last["type"], last["cause"]) == ("white", "concede", cause)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("(;GM[6]RU[Hypergammon1])", "three checkers"),
        ("(;GM[6]RU[Hypergammon2])", "three checkers"),
        ('; [Variation "HyperGammon (2)"]\nGame 1', "HyperGammon (2)"),
        ('; [Variation "LongGammon"]\nGame 1', "LongGammon"),
    ],
)
def test_a_variant_that_is_not_played_here_is_refused_by_name(text, words):
    assert words in refused(bgrules.replay, text).message


def test_so_is_longgammon_in_an_xg_file():
    match = bytearray(
        xg.match_record({"rules": {}, "players": {"black": "", "white": ""}, "match_length": 7})
    )
    struct.pack_into("<i", match, 96, 3)
    assert "LongGammon" in refused(bgrules.replay, xg.container(bytes(match))).message


@pytest.mark.parametrize(
    ("tag", "rules"),
    [
        ('CubeLimit "0"', {"max_cube": 4096}),
        ('CubeLimit "8192"', {"max_cube": 4096}),
        ('AutomaticDoubles "Off"', {}),
        ('Jacoby ""', {}),
    ],
)
def test_other_values_of_a_tag(tag, rules):
    text = mat((0, 0, OPENED), length=0, header=f"; [{tag}]\n")
    assert bgrules.replay(text).rules == bgrules.Rules(**rules)


@pytest.mark.parametrize(
    ("header", "event"), [("", "a%20b"), ('; [NameEncoding "percent"]', "a b")]
)
def test_a_percent_sign_is_an_escape_only_if_the_file_says_so(header, event):
    assert bgrules.replay(f'{header}\n; [Event "a%20b"]\n{OPENED}').tags == {"event": event}


def test_the_tags_of_the_players_name_them_if_no_score_line_does():
    tags = '; [Player 1 "Ann"]\n; [Player 2 "Bo"]\n5 point match\n'
    assert bgrules.replay(tags).players == ("Ann", "Bo")


@pytest.mark.parametrize(("length", "code"), [(32767, None), (32768, "unreadable_record")])
def test_a_match_in_a_file_is_at_most_32767_points_long(api, length, code):
    answer = api.http.post("/v1/records/replay", json={"text": mat((0, 0, OPENED), length=length)})
    assert answer.json.get("code") == code
