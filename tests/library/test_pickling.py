"""Every public value survives JSON, a pickle and a copy, and a pickle names one public function."""

import copy
import inspect
import io
import json
import pickle
import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bgrules
from bgrules import Position
from tests.support import xg
from tests.support.boards import from_counts
from tests.support.effort import examples
from tests.support.mutation import mutate, seeds
from tests.support.records import sample
from tests.support.rules import refused
from tests.support.strategies import APP, BOARD, COLOUR

START = Position.start(opening=False)
PUBLIC = [getattr(bgrules, name) for name in bgrules.__all__]
CLASSES = [
    each for each in PUBLIC if inspect.isclass(each) and each.__module__.startswith("bgrules")
]
STAKES = st.sampled_from(
    [
        {},
        {"match": {"length": 3, "score": {"black": 2, "white": 1}, "crawford": False}},
        {"rules": {"beavers": 2, "dead_cube": False}, "cube": {"value": 2}},
    ]
)


class OneName(pickle.Unpickler):
    def find_class(self, module, name):
        assert (module, name) == ("bgrules", "from_json")
        return bgrules.from_json


def twins(value):
    yield copy.copy(value)
    yield copy.deepcopy(value)
    yield OneName(io.BytesIO(pickle.dumps(value))).load()
    yield bgrules.from_json(json.loads(json.dumps(bgrules.to_json(value, secrets=True))))


def check(*values):
    for value in values:
        for twin in twins(value):
            assert (type(twin), twin, hash(twin)) == (type(value), value, hash(value))
            assert bgrules.to_json(twin, secrets=True) == bgrules.to_json(value, secrets=True)
    return {*map(type, values)}


def values_of_a_turn(start, frame, index):
    known, player = (
        {"stream": bgrules.Stream("seed" * 8, "salt", index), "frame": frame},
        start.turn,
    )
    game, rolled = bgrules.start_game(3, **known), start.act(player, "roll", **known)
    nodes = game.next.nodes
    moved = rolled.position.act(player, "move", move=rolled.next.nodes[-1].move, **known)
    offered = start.act(player, "offer_resignation", kind="single").position
    over = start.act(player, "concede", cause="choice")
    array = start.to_array("pgx")
    compared = bgrules.compare(array, (6, 5), [START.to_array("pgx")], "pgx")
    yield from (start, start.cube, start.rules, start.awaiting, start.cube_status(), frame)
    yield from (game, game.stream, game.opening_rolls[0], game.next, nodes[1], nodes[0].next[0])
    yield from (moved, moved.move, nodes[0].next[0].step, offered, offered.resignation, over)
    yield from (over.position.result, game.position.match, game.position.match.score)
    yield from (compared, *compared.illegal, bgrules.Stream("no index"))


def values_of_a_replay(replayed):
    yield from (replayed, replayed.players, *replayed.faults[:2], *replayed.games[-1:])
    for game in replayed.games[-1:]:
        yield from (*game.turns[-2:], *[game.result] * bool(game.result))
    yield from (fault.facts for fault in replayed.faults[:2])


@settings(max_examples=examples(25))
@given(BOARD, COLOUR, STAKES, APP, st.integers(0, 99))
def test_the_values_of_a_turn(board, colour, stakes, app, index):
    start = Position.from_json(from_counts(board, colour, **stakes))
    assert check(*values_of_a_turn(start, bgrules.Frame(**app.frame), index))


def damaged_records(api):
    rng = random.Random(2)
    for text in seeds():
        yield from (text, *(mutate(rng, text) for _ in range(20)))
    opened = {"board": START.to_json()["board"], "turn": "white"}
    ended = {"winner": "black", "reason": "concession", "kind": "backgammon", "cause": "time"}
    turn = {"player": "white", "type": "concede", "cause": "time"}
    yield {"games": [{"turns": [turn | {"position": opened | {"ended": ended}}]}]}
    yield {"games": [{"start": {**opened, "cube": {"value": 1, "owner": "black"}}, "turns": []}]}
    plain = bytearray(b"".join(xg.records(api.replay(sample("steps.mat"))["record"])))
    for _ in range(40):
        changed = plain.copy()
        changed[rng.randrange(2, len(plain) // 2560) * 2560 + rng.randrange(9, 110)] = (
            rng.randrange(4)
        )
        yield xg.container(bytes(changed))


def test_the_values_of_sound_and_damaged_records(api):
    replays = []
    for record in damaged_records(api):
        with suppress(bgrules.Error):
            replays.append(bgrules.replay(record))
    assert sum(not each.valid for each in replays) > 10
    for replayed in replays:
        check(*values_of_a_replay(replayed))


def test_no_public_class_is_left_out():
    frame = bgrules.Frame(START.to_array("wildbg")[1:25], 1)
    faulty = bgrules.replay("1) 31: 8/5 6/5  65: 24/18 13/9\n2) 21: ???  43: 13/6\n Wins 1 point")
    checked = check(
        *values_of_a_turn(START, frame, 0),
        *values_of_a_replay(faulty),
        bgrules.replay("1) 31: 8/5 6/5", stream=bgrules.Stream("seed")).audit,
        bgrules.Settings(),
        bgrules.start_match("k" * 32),
    )
    values = {each for each in CLASSES if not issubclass(each, dict | Exception)}
    assert values == checked


@pytest.mark.parametrize(
    "error",
    [
        refused(START.play, (3, 1), {"board": START.to_json()["board"]}),
        refused(START.moves, (0, 7)),
        refused(bgrules.replay, "what"),
    ],
    ids=repr,
)
def test_an_error_keeps_its_public_class_and_all_that_it_says(error):
    for twin in twins(error):
        assert isinstance(error, type(twin))
        assert (type(twin) in CLASSES, str(twin)) == (True, str(error))
        assert vars(twin) | {"cause": None} == vars(error) | {"cause": None}


@pytest.mark.parametrize("document", [{"$type": "Nothing"}, {"$type": "Cube", "size": 1}])
def test_other_json_is_refused(document):
    assert refused(bgrules.from_json, document).code == "invalid_request"


@pytest.mark.parametrize(
    "steps", [[(24, 12, 1, False)], [(24, 19, 5)], [(8, 5), (8, 6), (8, 7)], [(7, 6)], [(6, 0)]]
)
def test_a_move_cannot_be_made_past_the_rules(steps):
    assert isinstance(refused(bgrules.Move, START, steps), bgrules.IllegalAction)


def test_each_class_lives_where_it_says():
    for each in CLASSES:
        if not inspect.getfile(each).endswith((".so", ".pyd")):
            assert f"class {each.__name__}" in inspect.getsource(each)
