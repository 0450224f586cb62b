"""eXtreme Gammon's files, built by a writer that shares no code with the reader."""

import random
import struct

import pytest

from tests.support import xg
from tests.support.api import problem
from tests.support.boards import START, position
from tests.support.player import play_session
from tests.support.records import sample, turns, without_lines

SESSIONS = [
    (7, {}),
    (5, {"crawford": False, "max_cube": 2}),
    (3, {"variant": "nackgammon"}),
    (None, {"jacoby": True}),
    (None, {"variant": "hypergammon", "beavers": 1, "max_cube": 4096}),
]


@pytest.fixture(scope="module")
def match(api):
    return api.replay(sample("steps.mat"))["record"]


def refusal(api, data, status=422):
    return problem(api.http.post("/v1/records/replay", data=data), status)["detail"]


@pytest.mark.parametrize(("length", "rules"), SESSIONS)
def test_a_session_replays_to_the_record_that_it_was_made_from(api, length, rules):
    record = play_session(api, random.Random(f"xg {length}{rules}"), length, rules)
    replay = api.replay(xg.as_xg(record))
    assert (replay["faults"], replay["format"], replay["tags"]) == (
        [],
        "xg",
        {"event": "Club night"},
    )
    assert without_lines(replay["record"]) == record


def test_the_match_is_found_behind_another_member_or_without_the_registry(api, match):
    records = b"".join(xg.records(match))
    for data in (xg.container(records, before=b"comments"), xg.container(records)[:-40]):
        assert without_lines(api.replay(data)["record"]) == without_lines(match)


def test_a_finding_has_its_game_and_turn_and_play_goes_on_from_the_board_after(api):
    text = sample("steps.mat").replace("21: 6/5 13/11", "21: 6/5 13/10")
    (fault,) = api.replay(xg.as_xg(api.replay(text.partition("  2) 44")[0])["record"]))["faults"]
    assert (fault["game"], fault["turn"], fault["line"]) == (2, 0, None)


@pytest.mark.parametrize("dice", [None, [5, 2]])
def test_a_position(api, match, dice):
    start = position({25: 1, 6: 2}, {3: 2}, "white", cube={"value": 2, "owner": "black"})
    game = xg.record_of(1, {12: 1, 16: 3, 48: 1})
    rolled = [xg.play_record(start, dice)] if dice else []
    parts = [xg.match_record(match), game, xg.cube_record(start), *rolled]
    replay = api.replay(xg.container(b"".join(parts)))
    (game,) = replay["record"]["games"]
    stakes = {"length": 5, "score": {"black": 1, "white": 3}, "crawford": False}
    assert (game["start"], game["turns"]) == ({**start, "match": stakes}, [])
    assert (replay["format"], replay["dice"]) == ("xgp", dice)


def test_a_file_that_is_cut_off_says_where(api, match):
    data = xg.as_xg(match)
    for size in (4, 100, 8240, 8400):
        assert f"cut off at byte {size}" in refusal(api, data[:size])


def test_a_damaged_record_is_named(api, match):
    records = xg.records(match)
    records[3] = records[3][:100] + b"\x09" + records[3][101:]
    assert "record 4, in game 1" in refusal(api, xg.container(b"".join(records)))


def test_a_compression_bomb(api, match):
    bomb = xg.container(xg.match_record(match) + xg.record_of(9, {}) * 30_000)
    assert "64 MiB" in refusal(api, bomb, 413)


def changed(record, offset, value):
    return record[:offset] + value + record[offset + len(value) :]


@pytest.mark.parametrize(
    ("number", "offset", "value"),
    [(6, 36 + 24, b"\1"), (7, 9 + 1, b"\xff"), (6, 32, b"\1"), (7, 108, b"\1")],
    ids=["board before a roll", "board after a roll", "cube before a roll", "cube after a roll"],
)
def test_an_edit_in_mid_game_is_refused(api, match, number, offset, value):
    records = xg.records(match)
    records[number] = changed(records[number], offset, value)
    assert "edited in mid-game, before turn 3 of game 1" in refusal(
        api, xg.container(b"".join(records))
    )


def test_an_illegal_play_says_how_the_board_differs_from_its_steps(api):
    before = position(START, START)
    after = position(START, {24: 2, 13: 5, 8: 2, 6: 4, 5: 1, 4: 1}, "white")
    record = api.replay("1) 31: 8/5 6/5")["record"]
    play = xg.play_record(before, [3, 1], after, "8/5, 6/5")
    (fault,) = api.replay(xg.container(b"".join([*xg.records(record)[:3], play])))["faults"]
    assert "this play would leave: 1 fewer on point 5, 1 more on point 4." in fault["message"]


def test_the_date_and_the_transcriber(api, match):
    first = xg.match_record(match, at_128=struct.pack("<d", 45_292.75), at_1960=b"D\0i\0")
    tags = api.replay(xg.container(first))["tags"]
    assert (tags["date"], tags["transcriber"]) == ("2024-01-01", "Di")


def test_a_settlement_is_no_resignation(api):
    record = api.replay("1) 31: 8/5 6/5  Doubles => 2\n2) Takes  42: 8/4 6/4")["record"]
    ending = xg.record_of(4, {24: -1, 28: 1, 32: 1001})
    replay = api.replay(xg.container(b"".join([*xg.records(record), ending])))
    for each in (replay, api.replay(replay["record"])):
        assert (each["faults"], each["warnings"][0]["code"]) == ([], "unreliable_points")
        assert each["record"]["score"] == {"black": 0, "white": 1}


def test_a_play_that_no_board_could_show_is_compared_with_the_board_before(api):
    after = position(START, {24: 2, 13: 5, 8: 2, 6: 4, 5: 1, 4: 1}, "white")
    play = xg.play_record(position(), [3, 1], after, "9/6, 6/5")
    opening = xg.records(api.replay("1) 31: 8/5 6/5")["record"])[:3]
    (fault,) = api.replay(xg.container(b"".join([*opening, play])))["faults"]
    assert fault["message"].startswith("The record's board differs from the one before")


MONEY = {"rules": {}, "players": {"black": "Ann", "white": "Bo"}, "match_length": None}
OPENING = position()
OPENED = position(START, {24: 2, 13: 5, 8: 2, 6: 4, 5: 2}, "white")
FIRST_PLAY = xg.play_record(OPENING, [3, 1], OPENED, "8/5 6/5")


def replayed(api, *records, game=None, **header):
    first = xg.match_record(MONEY, **header), xg.record_of(1, {48: 1, **(game or {})})
    return api.replay(xg.container(b"".join([*first, *records])))


@pytest.mark.parametrize(
    ("header", "rules"),
    [
        ({}, {}),
        ({"at_100": bytes([0, 1, 1, 0])}, {"jacoby": True, "beavers": 1}),
        ({"at_100": bytes([0, 1, 1, 1]), "at_616": 2, "at_92": 5}, {"crawford": False}),
        ({"at_100": bytes([0, 0, 0, 1]), "at_616": 2}, {"automatic_doubles": 2}),
        ({"at_616": 2}, {}),
        ({"at_612": 0}, {}),
        ({"at_612": 1}, {"max_cube": 2}),
        ({"at_612": 20}, {"max_cube": 4096}),
        ({"at_612": 1, "at_552": 8}, {"max_cube": 2}),
        ({"at_612": 1, "at_552": 7}, {}),
    ],
)
def test_the_options_of_the_first_record(api, header, rules):
    assert replayed(api, FIRST_PLAY, **header)["record"]["rules"] == rules


@pytest.mark.parametrize(("version", "black"), [(23, "Old"), (24, "Ann")])
def test_before_version_24_only_the_short_names_count(api, version, black):
    assert replayed(api, at_552=version, at_9=b"\3Old")["record"]["players"]["black"] == black


def test_an_automatic_double_turns_the_cube_of_every_record(api):
    replay = replayed(api, FIRST_PLAY, game={64: 1})
    (game,) = replay["record"]["games"]
    assert (replay["faults"], replay["record"]["rules"]) == ([], {"automatic_doubles": 1})
    assert game["turns"][0]["position"]["cube"] == {"value": 2, "owner": None}


def test_a_beaver_and_a_raccoon_are_answered_in_turn(api):
    flags = bytes([0, 0, 1, 0])
    replay = replayed(api, FIRST_PLAY, xg.cube_record(OPENED, [2, 2, 0]), at_100=flags)
    assert (replay["faults"], replay["record"]["rules"]) == ([], {"beavers": 2})
    assert turns(replay)[1:] == [
        *(("white", "double"), ("black", "beaver"), ("white", "raccoon"), ("black", "pass"))
    ]


@pytest.mark.parametrize(("before", "player"), [([], "black"), ([FIRST_PLAY], "white")])
def test_a_gap_is_an_unrecorded_play_of_the_player_on_turn(api, before, player):
    replay = replayed(api, *before, xg.record_of(6, {}), FIRST_PLAY)
    assert [(it["code"], it["player"]) for it in replay["faults"]] == [("unrecorded_play", player)]


def test_a_last_roll_is_still_to_play_unless_it_is_played_or_the_game_is_over(api):
    rolled, won = xg.play_record(OPENED, [6, 2]), xg.record_of(4, {24: 1, 28: 1})
    endings = ([], [rolled], [rolled, won])
    assert [replayed(api, FIRST_PLAY, *each)["dice"] for each in endings] == [None, [6, 2], None]


def test_a_game_from_another_board_or_with_an_owned_cube_has_a_start(api):
    owned = OPENING | {"cube": {"value": 2, "owner": "white"}}
    for start, has_start in ((OPENING, False), (owned, True), (OPENED, True)):
        (game,) = replayed(api, xg.cube_record(start), xg.record_of(4, {}))["record"]["games"]
        assert ("start" in game) == has_start


def test_the_crawford_flag_of_a_game_is_checked(api):
    faults = replayed(api, FIRST_PLAY, game={20: b"\1"}, at_92=2)["faults"]
    assert [fault["code"] for fault in faults] == ["wrong_crawford"]
