"""A replayed turn knows the position in which it was made."""

import random

import pytest

import bgrules
from tests.support.player import SESSIONS, play_session
from tests.support.records import OPENED, SAMPLES, mat

STORED = SAMPLES.parent / "stored"


def check_turns(replayed):
    """Returns how many moves were played again."""
    played = 0
    for game in replayed.games:
        for turn in game.turns:
            assert (turn.before.rules, turn.before.match) == (replayed.rules, turn.position.match)
            assert (turn.move is not None) == (turn.type == "move")
            if turn.move:
                assert turn.before.play(turn.dice, turn.move).position == turn.position
                assert turn.move.position == turn.position
                played += 1
            elif turn.type not in ("resign", "concede"):
                assert turn.before.act(turn.player, turn.type).position == turn.position
    return played


@pytest.mark.parametrize(
    "path", sorted([*SAMPLES.iterdir(), *STORED.iterdir()]), ids=lambda p: p.name
)
def test_each_move_of_a_file_leads_from_before_to_position(path):
    replayed = bgrules.replay(path)
    assert replayed.valid
    assert check_turns(replayed)


@pytest.mark.parametrize(("length", "rules"), SESSIONS, ids=str)
def test_so_it_does_in_whole_sessions(api, length, rules):
    record = play_session(api, random.Random(5), length, rules, most_games=2)
    assert check_turns(bgrules.replay(bgrules.replay(record).export("mat")))


def test_before_has_the_crawford_flag_the_score_and_the_rules():
    text = mat((3, 1, OPENED + " Wins 1 point"), (4, 1, OPENED), header='; [CubeLimit "8"]\n')
    first, second = (game.turns[0].before for game in bgrules.replay(text).games)
    assert (first.match, second.match) == (
        bgrules.Match(5, bgrules.Score(3, 1), crawford=False),
        bgrules.Match(5, bgrules.Score(4, 1), crawford=True),
    )
    assert second == bgrules.Position.start(match=second.match, rules={"max_cube": 8})


@pytest.mark.parametrize(
    ("text", "legal"),
    [
        ("1) 31: 8/5 6/5  65: 24/18 13/9\n2) 21: 24/21", [True, False, True]),
        ("1) 33: 8/5(2) 6/3(2)  65: 24/13", [False, True]),
        (OPENED + "2) Doubles => 2  65: 24/13", [True, True, False, False]),
    ],
)
def test_a_turn_at_fault_has_no_move(text, legal):
    assert [turn.move is not None for turn in bgrules.replay(text).games[0].turns] == legal


def test_a_replay_has_its_rules_tags_and_format():
    replayed = bgrules.replay('; [Event "Open"]\n; [Jacoby "On"]\n0 point match\n' + OPENED)
    assert (replayed.rules.jacoby, replayed.tags, replayed.format) == (
        True,
        {"event": "Open"},
        "mat",
    )
