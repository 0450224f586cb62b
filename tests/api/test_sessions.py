"""Whole games, matches and money sessions over the API."""

import random

import pytest

from tests.support.boards import BAR, other, position
from tests.support.effort import examples
from tests.support.player import SESSIONS, play_session

CUBE_ACTIONS = ["double", "take", "pass", "beaver", "raccoon"]


def test_the_shortest_game(api):
    game = api.post("/v1/games", opening_rolls=[{"black": 6, "white": 2}])
    state = game
    for player, dice, notation in [
        ("black", game["dice"], "24/18, 13/11"),
        ("white", [5, 5], "8/3(2), 6/1*(2)"),
        ("black", [6, 3], "0"),
    ]:
        listing = api.moves(state["position"], dice)
        assert notation in [move["notation"] for move in listing["moves"] or [listing["forfeit"]]]
        state = api.act(state["position"], player, "move", dice, move=notation)
    state = api.act(api.act(state["position"], "white", "double")["position"], "black", "pass")
    assert (state["result"]["winner"], state["result"]["points"]) == ("white", 1)


@pytest.mark.parametrize(("length", "rules"), examples(SESSIONS, SESSIONS[::4]))
def test_a_client_without_rules_plays_a_session(api, length, rules):
    record = play_session(api, random.Random(f"{length}{rules}"), length, rules)
    checkers = 3 if rules.get("variant") == "hypergammon" else 15
    match_points = [game for game in record["games"] if length and max(game["score"].values()) == 6]
    crawford_games = [game for game in record["games"] if game["crawford"]]
    assert crawford_games == (match_points[:1] if rules.get("crawford", True) else [])
    assert bool(record["winner"]) == bool(length)
    types = {turn["type"] for game in record["games"] for turn in game["turns"]}
    assert ("double" in types) == (rules.get("max_cube") != 1)
    assert len(types & {"beaver", "raccoon"}) == rules.get("beavers", 0)

    for game in record["games"]:
        assert not (game["crawford"] and any(turn["type"] == "double" for turn in game["turns"]))
        for turn in game["turns"]:
            after = turn["position"]
            assert [sum(side.values()) for side in after["board"].values()] == [checkers] * 2
            assert after["cube"]["value"] <= rules.get("max_cube", 64)
            assert api.convert(after)["position"] == after
        assert api.result(after) == api.moves(after, None)["result"] == game["result"]
        for player in ("black", "white"):
            tries = [api.act(after, player, action) for action in CUBE_ACTIONS]
            tries.append(api.act(after, player, "move", [3, 1], move=[]))
            tries.append(api.act(after, player, "resign", accepted_by=other(player), kind="single"))
            assert {answer["code"] for answer in tries} == {"game_over"}


@pytest.mark.parametrize("answer", CUBE_ACTIONS[1:])
def test_a_player_cannot_answer_their_own_double(api, colour, answer):
    doubled = api.act(position(turn=colour, rules={"beavers": 2}), colour, "double")["position"]
    assert api.act(doubled, colour, answer)["code"] == "wrong_player"


def test_actions_out_of_turn_or_out_of_phase(api, colour):
    start = position(turn=colour)
    doubled = api.act(start, colour, "double")["position"]
    assert api.act(start, other(colour), "move", [3, 1], move="8/4")["code"] == "wrong_player"
    assert api.act(start, colour, "take")["code"] == "no_double_pending"
    assert api.act(start, colour, "move", move="31: 8/4")["code"] == "dice_required"
    assert api.act(doubled, colour, "move", [3, 1], move="8/4")["code"] == "double_pending"
    assert api.act(doubled, other(colour), "double")["code"] == "double_pending"


def test_no_moves_are_listed_while_a_double_is_pending(api, colour):
    answer = api.moves(position(turn=colour, cube={"value": 1, "offer": "double"}), [3, 1])
    assert (answer["moves"], answer["forfeit"], answer["next_cube"]) == ([], None, None)
    assert (answer["cube"]["player"], answer["cube"]["actions"]) == (
        other(colour),
        ["take", "pass"],
    )


def test_dice_are_optional_against_a_closed_board(api, colour):
    closed_out = position({BAR: 1}, dict.fromkeys(range(1, 7), 2), colour)
    assert api.moves(closed_out, None)["forfeit"]["reason"] == "closed_board"
    assert api.post("/v1/moves/next", position=closed_out)["complete"]
    assert api.act(closed_out, colour, "move", move=[])["position"]["turn"] == other(colour)
    assert api.verdict(closed_out, None, "Bar/20") == "die_not_rolled"


@pytest.mark.parametrize("rolls", [[], [(3, 3)], [(3, 1), (4, 2)], [(3, 1), (2, 2)]])
def test_opening_rolls_must_end_with_the_first_unequal_pair(api, rolls):
    given = [{"black": black, "white": white} for black, white in rolls]
    assert api.refused("/v1/games", opening_rolls=given)["code"] == "invalid_opening_rolls"


def test_no_game_starts_in_a_finished_match(api):
    refusal = api.refused("/v1/games", match={"length": 5, "score": {"black": 2, "white": 8}})
    assert refusal["errors"][0]["pointer"] == "/match/score/white"


def test_the_service_rolls_every_face_and_is_never_cached(api):
    responses = [api.http.post("/v1/dice") for _ in range(300)]
    for die in (0, 1):  # A fair die misses a face in 300 rolls about once in 10^23 runs.
        assert {response.json["dice"][die] for response in responses} == {1, 2, 3, 4, 5, 6}
    assert responses[0].headers["Cache-Control"] == "no-store"
    game = api.http.post("/v1/games").json
    assert game["dice"] == sorted(set(game["opening_rolls"][-1].values()), reverse=True)


@pytest.mark.parametrize(
    ("mover", "opponent", "reason", "notation"),
    [
        ({24: 1}, {7: 2, 6: 2}, "blocked", "0"),
        ({BAR: 1}, {6: 2, 5: 2}, "no_entry", "0"),
        ({BAR: 1}, dict.fromkeys(range(1, 7), 2), "closed_board", ""),
    ],
)
def test_a_forfeit_is_a_move_with_a_reason(api, colour, mover, opponent, reason, notation):
    stuck = position(mover, opponent, colour)
    assert api.moves(stuck, [6, 5])["forfeit"] == {
        "notation": notation,
        "steps": [],
        "position": {**stuck, "turn": other(colour), "cube": {"value": 1, "owner": None}},
        "result": None,
        "reason": reason,
    }


@pytest.mark.parametrize(("ties", "more"), [(0, {}), (1, {"automatic_doubles": 1})])
def test_a_new_game_is_recorded_with_its_automatic_doubles_or_its_score(api, ties, more):
    rolls = [{"black": 2, "white": 2}] * ties + [{"black": 3, "white": 1}]
    money = api.post("/v1/games", rules={"automatic_doubles": 1}, opening_rolls=rolls)["recorded"]
    assert money == {"turns": [], **more}
    stakes = {"score": {"black": 4, "white": 0}, "crawford": True}
    assert api.post("/v1/games", match={"length": 5, **stakes})["recorded"] == {
        "turns": [],
        **stakes,
    }
