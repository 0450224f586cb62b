"""What a replay makes of a record that has gone wrong, so that one fault counts once."""

import json

import pytest

import bgrules
from tests.support.boards import START, position
from tests.support.records import (
    BLACK_CASHES,
    GAMMON,
    HYPER,
    OPENED,
    found,
    mat,
    right,
)

BLACKS_31 = {"player": "black", "type": "move", "dice": [3, 1], "notation": "8/5 6/5"}
WHITES_42 = {"player": "white", "type": "move", "dice": [4, 2], "notation": "8/4 6/4"}
CASHED = {
    "turns": [
        BLACKS_31,
        WHITES_42,
        {"player": "black", "type": "double"},
        {"player": "white", "type": "pass"},
    ]
}


def replayed(*games, **record):
    return bgrules.replay(json.dumps({"record": {"games": games, **record}}))


def codes(findings):
    return [each.code for each in findings]


def crawford_marks(found):
    return [game["crawford"] for game in found.to_json()["record"]["games"]]


def test_a_pass_by_the_doubler_still_ends_the_game():
    turns = [*CASHED["turns"][:3], {"player": "black", "type": "pass"}]
    found = replayed({"turns": turns})
    assert (codes(found.faults), found.games[0].result.points) == (["wrong_player"], 1)


def test_a_double_before_the_opening_move_that_is_passed_leaves_a_position_that_can_be():
    found = replayed({"turns": CASHED["turns"][2:]})
    assert codes(found.faults) == ["opening_move"]
    assert "opening" not in found.games[0].turns[-1].position.to_json()


def test_a_beaver_that_was_not_allowed_leaves_the_cube_with_the_beaverer():
    answers = [{"player": "white", "type": "beaver"}, {"player": "black", "type": "take"}]
    found = replayed({"turns": [*CASHED["turns"][:3], *answers]})
    cube = found.games[0].turns[-1].position.cube
    assert (codes(found.faults), cube.value, cube.owner) == (["beaver_not_allowed"], 4, "white")


def test_a_double_of_the_opponents_cube_that_is_taken_goes_to_the_taker():
    start = position(cube={"value": 2, "owner": "black"}, turn="white")
    turns = [{"player": "white", "type": "double"}, {"player": "black", "type": "take"}]
    cube = replayed({"start": start, "turns": turns}).games[0].turns[-1].position.cube
    assert (cube.value, cube.owner) == (4, "black")


def test_a_second_take_of_nothing_is_a_second_fault():
    take = {"player": "black", "type": "take"}
    assert len(replayed({"turns": [BLACKS_31, WHITES_42, take, take]}).faults) == 2


def test_a_play_onto_a_blocked_point_leaves_the_board_unknown():
    found = bgrules.replay(mat((0, 0, "1) 51: 24/19 6/5")))
    assert (codes(found.faults), found.games[0].turns[0].position) == (["point_blocked"], None)


def test_so_does_a_play_that_can_hit_in_two_ways():
    turn = {**BLACKS_31, "notation": "13/9"}
    found = replayed({"start": position({13: 1}, {13: 1, 15: 1}), "turns": [turn]})
    assert (codes(found.faults), found.games[0].turns[0].position) == (["ambiguous_move"], None)


def test_only_the_first_turn_after_the_end_is_a_fault_and_all_are_kept():
    gives_up = {"player": "black", "type": "resign", "kind": "single"}
    found = replayed({"turns": [BLACKS_31, gives_up, WHITES_42, BLACKS_31]})
    assert [(each.code, each.turn) for each in found.faults] == [("game_over", 2)]
    assert len(found.games[0].turns) == 4


def test_only_the_first_position_that_differs_is_pointed_out():
    wrong = {"position": position(START, {6: 15})}
    found = replayed({"turns": [BLACKS_31 | wrong, WHITES_42 | wrong]})
    assert [(each.code, each.turn) for each in found.warnings] == [("position_differs", 0)]


def test_the_position_given_with_a_resignation_is_compared_too():
    gives_up = {"player": "white", "type": "resign", "kind": "single", "position": position()}
    assert codes(replayed({"turns": [BLACKS_31, gives_up]}).warnings) == ["position_differs"]


def test_a_gammon_that_is_resigned_under_the_jacoby_rule_keeps_the_position_that_it_had():
    start = bgrules.Position.from_json(position(rules={"jacoby": True}))
    done = start.act("black", "resign", kind="gammon", accepted_by="white", relayed=False)
    turn = done.recorded | {"position": done.position.to_json()}
    assert replayed({"start": start.to_json(), "turns": [turn]}).warnings == ()


def test_a_kind_or_a_cause_stays_only_with_a_turn_that_has_one():
    concedes = {"player": "white", "type": "concede", "cause": "time"}
    found = replayed({"turns": [BLACKS_31 | {"kind": "gammon", "cause": "time"}, concedes]})
    turns = found.to_json()["record"]["games"][0]["turns"]
    assert [turn.get("cause") for turn in turns] == [None, "time"]
    assert "kind" not in turns[0]


@pytest.mark.parametrize(
    ("play", "words", "notation"),
    [("???", "is not recorded", None), ("Illegal play", "is called illegal", "Illegal play")],
)
def test_a_play_that_is_not_written_down_says_whether_it_was_called_illegal(play, words, notation):
    found = bgrules.replay(mat((0, 0, f"1) 31: {play}  42: 8/4 6/4")))
    assert words in found.faults[0].message
    assert found.games[0].turns[0].notation == notation


def test_a_roll_that_was_not_played_stays_with_the_resignation():
    found = bgrules.replay(mat((0, 0, OPENED + "2) 65:\n" + right("Wins 1 point"))))
    last = found.games[0].turns[-1]
    assert (found.valid, last.player, last.type, last.dice) == (True, "black", "resign", (6, 5))


def test_a_resignation_with_the_opening_roll_shows_who_was_to_open():
    gives_up = {"player": "white", "type": "resign", "kind": "single"}
    for turn, opener in ((gives_up | {"dice": [3, 1]}, "white"), (gives_up, "black")):
        assert replayed({"turns": [turn]}).games[0].turns[0].position.turn == opener


def test_settled_points_stand_and_count_for_the_match():
    result = {"winner": "white", "points": 5, "settled": True}
    found = replayed({"turns": [BLACKS_31], "result": result}, match_length=5)
    stated = found.to_json()["record"]["games"][0]["result"]
    assert (codes(found.warnings), stated["settled"]) == (["unreliable_points"], True)
    assert (stated["match"]["score"], stated["match_winner"]) == ({"black": 0, "white": 5}, "white")


@pytest.mark.parametrize(("words", "winner"), [(" and the match", "white"), ("", None)])
def test_a_wrong_result_keeps_its_claim_to_the_match(words, winner):
    found = bgrules.replay(mat((0, 0, GAMMON + right(f"Wins 3 points{words}")), header=HYPER))
    assert found.to_json()["record"]["games"][0]["result"]["match_winner"] == winner


def test_a_resignation_for_more_than_the_match_needs_is_the_least_that_wins_it():
    found = bgrules.replay(mat((3, 1, OPENED + " Wins 9 points")))
    assert (found.valid, found.winner, found.games[0].result.kind) == (True, "black", "gammon")


@pytest.mark.parametrize(("length", "words"), [(1, "Black won the match"), (5, "No match has")])
def test_a_wrong_winner_of_the_match_is_a_fault_and_is_kept(length, words):
    gives_up = {"player": "white", "type": "resign", "kind": "single"}
    found = replayed({"turns": [BLACKS_31, gives_up]}, match_length=length, winner="white")
    assert (codes(found.faults), found.winner) == (["wrong_winner"], "white")
    assert words in found.faults[0].message


def test_a_winner_who_follows_from_wrong_points_is_no_second_fault():
    game = CASHED | {"result": {"winner": "white", "points": 1}}
    assert len(replayed(game, match_length=5, winner="white").faults) == 1


@pytest.mark.parametrize(("black", "words"), [(4, "is the Crawford"), (2, "is not the Crawford")])
def test_a_wrong_crawford_mark_is_a_fault_and_is_kept(black, words):
    first = CASHED | {"score": {"black": black - 1, "white": 0}}
    found = replayed(first, {"crawford": black != 4, "turns": []}, match_length=5)
    assert (codes(found.faults), crawford_marks(found)[1]) == (["wrong_crawford"], black != 4)
    assert words in found.faults[0].message


def test_a_crawford_mark_that_follows_from_a_wrong_score_is_no_second_fault():
    second = {"score": {"black": 4, "white": 0}, "crawford": False, "turns": []}
    assert codes(replayed(CASHED, second, match_length=5).faults) == ["wrong_score"]


def test_a_crawford_game_that_is_left_unfinished_is_played_again():
    found = bgrules.replay(mat((3, 0, BLACK_CASHES), (4, 0, OPENED), (4, 0, OPENED)))
    assert crawford_marks(found) == [False, True, True]


@pytest.mark.parametrize(("rows", "crawford"), [(OPENED, True), (BLACK_CASHES, False)])
def test_a_first_game_at_match_point_is_the_crawford_game_unless_it_has_a_double(rows, crawford):
    assert crawford_marks(bgrules.replay(mat((1, 4, rows)))) == [crawford]


def test_a_match_goes_on_from_a_wrong_score_unless_that_would_end_it():
    def score(black):
        return bgrules.replay(mat((0, 0, BLACK_CASHES), (black, 0, OPENED))).score.black

    assert (score(3), score(5)) == (3, 1)


def test_an_automatic_double_that_is_not_allowed_says_how_many_are():
    (fault,) = replayed({"automatic_doubles": 1, "turns": []}).faults
    assert "allow 0 automatic doubles" in fault.message


def test_a_start_with_an_opening_doublet_is_one_fault():
    start = position(opening=True, dice=[6, 6])
    turn = {**BLACKS_31, "dice": [6, 6], "notation": "24/18(2) 13/7(2)"}
    assert codes(replayed({"start": start, "turns": [turn]}).faults) == ["opening_doublet"]


def test_a_record_without_a_game_has_no_score():
    assert replayed(match_length=5).score == (0, 0)


@pytest.mark.parametrize(("points", "faults"), [(2, []), (4, ["dead_cube"])])
def test_a_void_double_is_a_fault_if_the_points_of_a_gammon_rest_on_it(points, faults):
    first, _, others = GAMMON.partition("\n")
    rows = f"{first}\n2) Doubles => 2  Takes\n{others}" + right(f"Wins {points} points")
    assert codes(bgrules.replay(mat((4, 1, rows), header=HYPER)).faults) == faults


@pytest.mark.parametrize(("turn", "faults"), [("resign", ["dead_cube"]), ("concede", [])])
def test_a_void_double_is_a_fault_before_a_resignation_and_none_before_a_concession(turn, faults):
    last = {"player": "black", "type": turn} | ({"kind": "single"} if turn == "resign" else {})
    turns = [*CASHED["turns"][:3], {"player": "white", "type": "take"}, last]
    result = {"winner": "white", "points": 2 if turn == "resign" else 4}
    game = {"score": {"black": 4, "white": 1}, "turns": turns, "result": result}
    assert codes(replayed(game, match_length=5).faults) == faults


def test_a_void_double_is_no_fault_if_the_doubler_wins_the_match_either_way():
    rows = OPENED + "2) Doubles => 2  Takes\n Wins 2 points"
    found = bgrules.replay(mat((4, 1, rows)))
    assert (found.valid, codes(found.warnings)[0]) == (True, "dead_cube")


def test_whoever_passes_a_void_double_gives_the_game_up():
    found = replayed(CASHED | {"score": {"black": 4, "white": 1}}, match_length=5)
    assert (found.valid, found.winner, found.games[0].result.reason) == (True, "black", "pass")


def test_a_double_out_of_turn_that_is_taken_goes_to_the_taker():
    turns = [BLACKS_31, {"player": "black", "type": "double"}, {"player": "white", "type": "take"}]
    assert replayed({"turns": turns}).games[0].turns[-1].position.cube.owner == "white"


def test_a_last_roll_without_a_play_is_a_move_if_nothing_can_be_played():
    shut_out = "1) 26: 24/18 13/11  55: 8/3 8/3 6/1* 6/1*\n2) 63:"
    found = bgrules.replay(mat((0, 0, shut_out)))
    assert (found.valid, found.warnings, found.games[0].turns[-1].move.steps) == (True, (), ())


@pytest.mark.parametrize(
    "before", [[], [WHITES_42, {"player": "black", "type": "double"}]], ids=["turn", "double"]
)
def test_a_last_roll_at_the_wrong_time_is_no_roll_still_to_play(before):
    roll = {"player": "black", "type": "move", "dice": [6, 5]}
    found = replayed({"turns": [BLACKS_31, *before, roll]})
    assert (found.valid, found.warnings) == (False, ())


def test_the_points_beside_a_result_in_no_column_are_still_checked():
    found = bgrules.replay(mat((0, 0, GAMMON + "Wins 3 points"), header=HYPER))
    assert codes(found.faults) == ["wrong_points"]


def test_a_resignation_keeps_its_stated_kind_after_a_fault_of_the_cube():
    cube = [{"player": "black", "type": "double"}, {"player": "white", "type": "take"}]
    gives_up = {"player": "white", "type": "resign", "kind": "gammon"}
    found = replayed({"turns": [BLACKS_31, *cube, gives_up]})
    assert found.to_json()["record"]["games"][0]["turns"][-1]["kind"] == "gammon"


def test_a_win_in_its_column_counts_also_when_the_board_is_unknown():
    found = bgrules.replay(mat((0, 0, "1) 31: 9/6 6/5  42: 8/4 6/4\n" + " " * 16 + "Wins 1 point")))
    assert (codes(found.faults), found.score) == (["no_checker"], (0, 1))


def last_cube(text):
    cube = bgrules.replay(text).games[0].turns[-1].position.cube
    return cube.value, cube.owner


def test_a_double_that_was_not_allowed_and_is_taken_goes_to_the_taker():
    rows = OPENED + "2) Doubles => 2  Takes\n3) 21: 13/10  21: 13/10\n4) Doubles => 4  Takes"
    assert (found(mat((0, 0, rows)))[0], last_cube(mat((0, 0, rows)))) == (
        ["not_cube_owner"],
        (4, "white"),
    )


def test_a_wrong_cube_value_stays_with_its_own_turn():
    replayed = bgrules.replay(mat((0, 0, OPENED + "2) Doubles => 8  Takes")))
    turns = replayed.to_json()["record"]["games"][0]["turns"]
    assert [(turn["type"], turn["notation"]) for turn in turns[1:3]] == [
        ("move", "8/4, 6/4"),
        ("double", "=> 8"),
    ]


def test_the_plays_after_an_unknown_board_are_kept_as_written():
    replayed = bgrules.replay(mat((0, 0, "1) 31: 9/6 6/5  42: 8/4 6/4")))
    last = replayed.games[0].turns[-1]
    assert (last.player, last.notation, last.position) == ("white", "8/4, 6/4", None)


def test_what_follows_a_fault_in_its_game_is_marked(api):
    typo = "1) 65: 8/2 8/2  21: 24/23 13/11\n"
    faults = api.replay(mat((0, 0, typo + " Wins 1 point"), (1, 0, "1) 31: 8/5")))["faults"]
    assert [(each["player"], each["after_fault"]) for each in faults] == [
        ("black", False),
        ("white", True),
        ("black", False),
    ]


@pytest.mark.parametrize("play", ["24/20/18*/16", "6-2: 24/16"])
def test_an_illegal_play_is_kept_with_its_stops_its_hits_and_its_own_roll(play):
    turn = {"player": "black", "type": "move", "dice": [3, 1], "notation": play}
    replayed = bgrules.replay({"games": [{"turns": [turn]}]})
    assert (replayed.valid, replayed.games[0].turns[0].notation) == (False, play)
    assert replayed.faults[0].text == f"3-1: {play}"


def test_a_cube_value_in_a_json_turn_is_checked():
    opening = {"player": "black", "type": "move", "dice": [3, 1], "notation": "8/4"}
    for value, faults in ((2, []), (8, ["wrong_cube_value"])):
        double = {"player": "white", "type": "double", "notation": f"=> {value}"}
        assert codes(bgrules.replay({"games": [{"turns": [opening, double]}]}).faults) == faults
