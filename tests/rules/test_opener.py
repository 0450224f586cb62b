"""Rule 3 with `opener: winner`, as in tavla and portes."""

import pytest

import bgrules
from bgrules import Position
from tests.support.boards import other
from tests.support.rules import refused

WINNER = {"opener": "winner"}
SEED = "9f2c6d0b7e41a85c3d96f0e2b1a47c58"


def won_by(player, **rules):
    start = Position.start(rules=WINNER | rules)
    return start.act(other(player), "concede", cause="choice", scope="game").position


def record(*games, **rules):
    """Each game is an opening 6-6 by one player, and the other's resignation."""
    turns = [
        [
            {"player": opener, "type": "move", "dice": [6, 6], "notation": "24/18(2) 13/7(2)"},
            {"player": other(opener), "type": "resign", "kind": "single"},
        ]
        for opener in games
    ]
    return {"rules": rules, "games": [{"turns": each} for each in turns]}


def test_the_single_dice_only_decide_who_opens_the_first_game(api):
    singles = [{"black": 2, "white": 2}, {"black": 1, "white": 4}]
    game = api.post("/v1/games", rules=WINNER, opening_rolls=singles, dice=[6, 6])
    assert (game["position"]["turn"], game["dice"]) == ("white", [6, 6])
    assert (game["opening_rolls"], game["cube"]["reason"]) == (singles, "opening_move")


def test_the_last_winner_opens_each_later_game(colour):
    game = bgrules.start_game(previous=won_by(colour), dice=(5, 5))
    assert (game.position.turn, game.dice, game.opening_rolls) == (colour, (5, 5), ())
    assert refused(game.position.act, colour, "double").code == "opening_move"


def test_a_stream_gives_the_opener_the_roll_after_the_single_dice():
    stream = bgrules.Stream(SEED, "", 0)
    rolls = stream.rolls(20)
    singles = 1 + next(at for at, (black, white) in enumerate(rolls) if black != white)
    first = bgrules.start_game(rules=WINNER, stream=stream)
    assert (first.opening_rolls, first.dice) == (rolls[:singles], rolls[singles])
    later = bgrules.start_game(previous=won_by("white"), stream=stream)
    assert (first.stream.index, later.stream.index, later.dice) == (singles, 0, rolls[0])


@pytest.mark.parametrize(
    ("body", "code", "pointer"),
    [
        ({"dice": [3, 1]}, "invalid_opening_rolls", "/dice"),
        (
            {"previous": won_by("black").to_json(), "opening_rolls": [{"black": 1, "white": 2}]},
            "invalid_opening_rolls",
            "/opening_rolls",
        ),
        (
            {"rules": WINNER, "stream": {"seed": SEED, "index": 0}, "dice": [1, 1]},
            "dice_mismatch",
            "/dice",
        ),
    ],
)
def test_dice_that_the_opening_has_no_use_for_are_refused(api, body, code, pointer):
    refusal = api.refused("/v1/games", **body)
    assert (refusal["code"], refusal["errors"][0]["pointer"]) == (code, pointer)


@pytest.mark.parametrize(("rules", "rolls"), [({}, 15), (WINNER, 21)])
def test_a_bot_is_given_the_opening_doublets_too(api, rules, rolls):
    position = Position.start(rules=rules).to_json()
    assert len(api.post("/v1/moves/compact", position=position)["rolls"]) == rolls


def test_a_replay_allows_an_opening_doublet_only_under_the_option():
    assert [each.code for each in bgrules.replay(record("black")).faults] == ["opening_doublet"]
    assert bgrules.replay(record("white", "white", **WINNER)).faults == ()


def test_a_game_that_the_last_loser_opens_is_a_fault(colour):
    replayed = bgrules.replay(record(colour, other(colour), **WINNER))
    assert [(each.game, each.turn, each.code) for each in replayed.faults] == [
        (2, 0, "wrong_player")
    ]
    first = replayed.games[1].turns[0]
    assert (first.before.turn, first.move) == (colour, None)


def test_only_the_first_game_has_ties_to_double_the_cube():
    stated = record("black", "black", automatic_doubles=1, **WINNER)
    for game in stated["games"]:
        game["automatic_doubles"] = 1
    faults = bgrules.replay(stated).faults
    assert [(each.game, each.code) for each in faults] == [(2, "wrong_cube_value")]
