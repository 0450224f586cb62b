"""What a replay finds, and that one slip is one fault."""

import pytest

from tests.support.records import (
    BLACK_CASHES,
    GAMMON,
    HYPER,
    OPENED,
    findings,
    mat,
    right,
    sample,
    turns,
)

GOES_ON = "\n9) 65: 24/13  65: 24/13"


@pytest.mark.parametrize(
    ("rows", "line", "code"),
    [
        ("1) 31: 8/5 6/4  42: 8/4 6/4", 4, "die_not_rolled"),
        ("1) 31: 8/5  42: 8/4 6/4", 4, "must_play_more_dice"),
        ("1) 31: 8/5 6/5  42:", 4, "must_play_more_dice"),
        ("1) 31: 8/5* 6/5  42: 8/4 6/4", 4, "false_hit"),
        ("1) 33: 8/5(2) 6/3(2)  42: 8/4 6/4", 4, "opening_doublet"),
        ("1) 31: 8/5 6/5", 5, "wrong_player"),
        (OPENED + "2) Doubles => 2\n3) 21: 13/10  21: 13/10", 6, "double_pending"),
        (OPENED + "2) Doubles => 4  Takes", 5, "wrong_cube_value"),
        (OPENED + "2) Doubles => 2\n3) Takes", 6, "wrong_player"),
        (OPENED + "2) " + right("Takes"), 5, "no_double_pending"),
        (OPENED + "2) Doubles => 2  Beavers => 4", 5, "beaver_not_allowed"),
        ("1) Doubles => 2  Takes", 4, "opening_move"),
        (
            OPENED + "2) Doubles Takes\n3) 21: 13/10  21: 13/10\n4) Doubles Takes",
            7,
            "not_cube_owner",
        ),
    ],
)
def test_one_slip_is_one_fault_and_the_game_goes_on(api, rows, line, code):
    replay = api.replay(mat((0, 0, rows + GOES_ON)))
    assert (replay["valid"], findings(replay)) == (False, [(line, code)])
    assert replay["record"]["games"][0]["turns"][-1]["position"]["board"]["white"]["24"] == 1


def test_a_fault_says_where_who_what_and_why(api):
    assert api.replay(mat((0, 0, "1) 31: 8/5 6/5  52: 24/19 13/11")))["faults"] == [
        {
            "game": 1,
            "turn": 1,
            "line": 4,
            "player": "white",
            "text": "52: 24/19 13/11",
            "code": "point_blocked",
            "message": "Point 19 is blocked: the opponent has two or more checkers there.",
            "after_fault": False,
            "facts": {"point": 19, "die": 5, "player": None, "example": None},
        }
    ]


def test_play_goes_on_from_the_board_as_written(api):
    replay = api.replay(mat((0, 0, "1) 31: 13/7  61: 24/18* 8/7\n2) 21: Bar/22  21: 24/23")))
    assert findings(replay) == [(4, "die_not_rolled"), (5, "must_play_more_dice")]


@pytest.mark.parametrize(("play", "code"), [("9/6 9/8", "no_checker"), ("???", "unrecorded_play")])
def test_without_a_possible_board_the_next_game_goes_on(api, play, code):
    lost = f"1) 31: {play}  66: 1/2\n2) Doubles => 2  Takes\n Wins 2 points"
    replay = api.replay(mat((0, 0, lost), (2, 0, "1) 31: 8/5")))
    assert findings(replay) == [(4, code), (9, "must_play_more_dice")]
    first = replay["record"]["games"][0]
    assert [turn["position"] for turn in first["turns"]] == [None] * 4
    assert (first["result"]["points"], "kind" in first["result"]) == (2, False)


def test_snowies_illegal_play_goes_on_from_its_position(api):
    board = "0;-2;0;0;0;0;5;0;3;0;0;0;-4;5;0;0;0;-3;-1;-5;0;0;0;0;2;0"
    rows = f"1) 31: Illegal play (5;0;1;0;0;Takes;Ann;0;0;0;1;0;{board};6;1;) 61: 24/18* 8/7"
    replay = api.replay(mat((0, 0, rows)))
    assert findings(replay) == [(4, "unreachable_board")]
    assert turns(replay)[1] == ("white", "24/18*, 8/7")


@pytest.mark.parametrize(
    ("games", "line", "code"),
    [
        ([(0, 0, BLACK_CASHES.replace("1 point", "2 points")), (2, 0, OPENED)], 6, "wrong_points"),
        ([(0, 0, BLACK_CASHES.replace("1 point", "2 points")), (1, 0, OPENED)], 6, "wrong_points"),
        ([(0, 0, OPENED + " Wins 4 points"), (4, 0, OPENED)], 5, "wrong_points"),
        ([(0, 0, OPENED + " Wins 4 points"), (2, 0, OPENED)], 5, "wrong_points"),
        ([(0, 0, BLACK_CASHES.replace(" Wins", right("Wins"))), (0, 1, OPENED)], 6, "wrong_winner"),
        ([(0, 0, BLACK_CASHES + " and the match")], 6, "wrong_winner"),
        ([(0, 0, BLACK_CASHES), (2, 0, BLACK_CASHES), (2, 0, OPENED)], 8, "wrong_score"),
        ([(0, 0, BLACK_CASHES), (2, 0, BLACK_CASHES), (3, 0, OPENED)], 8, "wrong_score"),
        ([(0, 0, BLACK_CASHES), (9, 0, OPENED)], 8, "wrong_score"),
        ([(3, 0, BLACK_CASHES), (4, 0, BLACK_CASHES)], 10, "crawford_game"),
        ([(4, 0, OPENED + " Wins 1 point"), (5, 0, OPENED), (5, 0, OPENED)], 7, "match_over"),
        ([(0, 0, BLACK_CASHES + GOES_ON)], 7, "game_over"),
        ([(0, 0, OPENED + "2) Doubles  Drops" + GOES_ON)], 6, "game_over"),
    ],
)
def test_what_does_not_follow_from_the_play(api, games, line, code):
    assert findings(api.replay(mat(*games))) == [(line, code)]


def test_a_gammon_is_scored_from_the_board(api):
    def replay(points, length=5, header=""):
        rows = GAMMON + right(f"Wins {points} points")
        return api.replay(mat((0, 0, rows), length=length, header=HYPER + header))

    assert replay(2)["valid"]
    assert findings(replay(1)) == [(8, "wrong_points")]
    assert findings(replay(1, length=0, header='; [Jacoby "Off"]\n')) == [(9, "wrong_points")]
    assert replay(1, length=0, header='; [Jacoby "On"]\n')["valid"]


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        (
            mat((0, 0, GAMMON + "4) 66: 10/4 6/0 5/0 4/0  Wins 2 points"), header=HYPER),
            8,
            "repeated_play",
        ),
        (mat((0, 3, GAMMON + right("Wins 4016 points")), header=HYPER), 8, "unreliable_points"),
        (mat((3, 0, OPENED + " Wins 5 points and the match")), 5, "unreliable_points"),
        (mat((4, 1, BLACK_CASHES)), 5, "dead_cube"),
        (mat((0, 0, "1) Ann : 0      31: 8/5 6/5\n2) 42: 8/4 6/4")), 4, "repeated_score"),
        (mat((0, 0, OPENED + "2) 65:")), 5, "unplayed_roll"),
        (mat((0, 0, OPENED), (0, 2, OPENED)), 4, "missing_result"),
        (mat((0, 0, BLACK_CASHES), (1, 0, "")).replace("Ann : 1", "Cy : 1"), 8, "names_changed"),
        (mat((0, 0, OPENED)).partition("\n")[2], None, "no_match_length"),
        ('; [CubeLimit "8"]\n; Cube limit: 8\n; Cube limit: 16\n' + OPENED, 3, "rules_changed"),
    ],
)
def test_harmless_oddities_are_warnings(api, text, line, code):
    replay = api.replay(text)
    assert (replay["faults"], findings(replay, "warnings")) == ([], [(line, code)])


def test_an_impossible_result_is_a_fault_in_the_last_game_too(api):
    one_is_off = GAMMON.replace("66: 10/4 6/0 5/0 4/0", "64: 10/6 6/0")
    replay = api.replay(mat((0, 0, one_is_off + " Wins 2 points"), header=HYPER))
    assert findings(replay) == [(8, "wrong_points")]


def test_empty_rows_empty_games_and_unfinished_matches_are_normal(api):
    replay = api.replay(mat((0, 0, ""), (0, 0, " Wins 1 point"), (1, 0, OPENED + "2)\n3)")))
    assert (replay["faults"], replay["warnings"], replay["record"]["winner"]) == ([], [], None)


def test_the_crawford_game_is_worked_out(api):
    white_wins = OPENED + right("Wins 1 point")
    record = api.replay(mat((3, 0, BLACK_CASHES), (4, 0, white_wins), (4, 1, white_wins)))["record"]
    assert [game["crawford"] for game in record["games"]] == [False, True, False]


def test_a_json_record_is_checked_like_text(api):
    def faults(change):
        record = api.replay(sample("steps.mat"))["record"]
        change(record)
        return [(each["game"], each["turn"], each["code"]) for each in api.replay(record)["faults"]]

    assert faults(lambda record: None) == []
    assert faults(lambda r: r["games"][1]["turns"][5].update(notation="20/10")) == [
        (2, 5, "die_not_rolled")
    ]
    assert faults(lambda r: r["games"][0]["result"].update(points=3)) == [(1, None, "wrong_points")]
    assert faults(lambda r: r["games"][1].update(crawford=True)) == [(2, None, "wrong_crawford")]
    assert faults(lambda r: r["score"].update(white=2)) == [(None, None, "wrong_score")]
    assert faults(lambda r: r.update(winner="white")) == [(None, None, "wrong_winner")]
