"""The library as Python: its surface, its values and its entrances."""

import copy
import pickle
import subprocess
import sys
from array import array

import pytest

import bgrules
from bgrules import Position
from tests.support.records import sample
from tests.support.rules import at, refused

START = Position.start(opening=False)


def test_it_loads_no_web_library():
    script = (
        "import sys; from bgrules import *; Position.start().moves((3, 1)); replay('1 3-1: 8/4');"
        "print({'flask', 'werkzeug', 'gunicorn', 'gevent', 'click'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_every_public_name_has_a_docstring():
    names = set(bgrules.__all__) - {"__version__"}
    assert [name for name in names if not getattr(bgrules, name).__doc__] == []


@pytest.mark.parametrize(
    "value", [START, START.moves((6, 5))[0], at(match={"length": 5})], ids=repr
)
def test_a_value_is_hashable_and_survives_copying(value):
    assert len({value, copy.deepcopy(value), pickle.loads(pickle.dumps(value))}) == 1


def test_a_position_cannot_be_changed_or_made_unchecked():
    with pytest.raises(AttributeError):
        START.turn = "white"
    with pytest.raises(TypeError, match="Make a position"):
        Position()
    START.to_json()["board"]["black"].clear()
    assert START.checkers("black") == {24: 2, 13: 5, 8: 3, 6: 5}


@pytest.mark.parametrize("name", ["notation", "comment"])
def test_a_move_cannot_be_changed_or_added_to(name):
    with pytest.raises(AttributeError):
        setattr(START.moves((3, 1))[0], name, "24/20")


def test_a_repr_makes_the_position_again_and_a_notebook_gets_a_picture():
    for position in (
        START,
        Position.start(),
        at(resignation={"player": "black", "kind": "single"}),
    ):
        assert eval(repr(position)) == position
        assert position._repr_svg_().startswith("<svg")


def test_an_array_may_be_any_sequence_of_integers():
    board = array("b", START.to_array("pgx"))
    assert Position.from_array(board, "pgx") == START
    results = [array("b", move.to_array("pgx")) for move in START.moves((2, 1))]
    assert bgrules.compare(board, (2, 1), results, "pgx").agrees
    assert bgrules.compare(board, (2, 1), results[1:], "pgx").missing == START.moves((2, 1))[:1]


@pytest.mark.parametrize(
    "call",
    [
        lambda: Position.start("red"),
        lambda: Position.start(match=0),
        lambda: Position.start(rules={"jacobi": True}),
        lambda: Position.parse(None),
        lambda: Position.parse(b"4HPwATDgc/ABMA"),
        lambda: Position.from_array(7, "wildbg"),
        lambda: START.moves((0, 7)),
        lambda: START.moves("31"),
        lambda: START.play((3, 1), None),
        lambda: START.play((3, 1), [(8, 5, 3, False, 0)]),
        lambda: START.to_array("go"),
        lambda: START.to_id(["xgid"]),
        lambda: START.checkers(0),
        lambda: START.diagram(format="png"),
        lambda: START.act("black", "double", stream="seed"),
        lambda: bgrules.Stream(""),
        lambda: bgrules.replay(7),
        lambda: bgrules.replay(sample("table.txt")).export("xg"),
        lambda: bgrules.cases(count=0),
    ],
)
def test_a_bad_argument_is_an_invalid_request(call):
    assert refused(call).code == "invalid_request"


def test_an_error_crosses_processes_with_its_code():
    error = pickle.loads(pickle.dumps(refused(START.play, (3, 1), "8/5")))
    assert (type(error), error.code) == (bgrules.IllegalAction, "must_play_more_dice")
    assert "for example" in str(error)


def test_a_game_with_a_stream_passes_its_own_audit():
    seed = bgrules.Stream("seed", "salt")
    state = bgrules.start_game(1, rules={"variant": "hypergammon"}, stream=seed)
    game = state.recorded
    while state.next:
        move = next(node.move for node in state.next.nodes if node.move)
        state = state.position.act(state.position.turn, "move", move=move, stream=state.stream)
        game["turns"].append(state.recorded)
    record = {"match_length": 1, "rules": {"variant": "hypergammon"}, "games": [game]}
    replay = bgrules.replay(record, stream=seed)
    assert (replay.valid, replay.winner) == (True, state.position.result.winner)
    assert not bgrules.replay(replay.export("sgf"), stream=bgrules.Stream("other")).valid
