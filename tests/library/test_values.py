"""The library as Python: its surface, its values and its entrances."""

import copy
import inspect
import pickle
import re
import subprocess
import sys
from array import array

import numpy
import pytest

import bgrules
from bgrules import Position
from tests.support.records import SAMPLES, sample
from tests.support.rules import at, refused

START = Position.start(opening=False)


def test_it_loads_no_web_library():
    script = (
        "import sys; from bgrules import *; Position.start().moves((3, 1)); replay('1 3-1: 8/4');"
        "print({'flask', 'werkzeug', 'gunicorn', 'gevent', 'click'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


@pytest.mark.parametrize(("name", "is_loaded"), [("Ann", False), ("Zoë", True)])
def test_the_detector_of_encodings_is_loaded_only_for_a_file_that_needs_it(name, is_loaded):
    data = f"Game 1\n{name} : 0   Bo : 0\n1) 31: 8/4".encode("cp1252")
    script = (
        f"import sys, bgrules; name = bgrules.replay({data!r}, charset={'cp1252' * is_loaded!r});"
        "print(ascii(name.players.black), 'turbohtml' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed == f"{name!a} {is_loaded}\n"


def test_every_public_name_has_a_docstring():
    public = [getattr(bgrules, name) for name in bgrules.__all__]
    defined = [each for each in public if inspect.isclass(each) or inspect.isfunction(each)]
    generated = re.compile(r"$|\w+\(")
    assert [each for each in defined if generated.match(each.__doc__ or "")] == []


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
        lambda: bgrules.compare(START.to_array("wildbg"), (3, 1), [], layout=b"wildbg"),
        lambda: bgrules.replay(b"1 3-1: 8/4", charset="\ud800"),
        lambda: bgrules.Stream(memoryview(b"seed")),
        lambda: bgrules.Stream("seed").rolls(0),
        lambda: START.moves(numpy.array(3)),
        lambda: START.moves((3, 1))[0].to_array(7),
        lambda: Position.start(match=bgrules.Match(5, score=7)),
        lambda: Position.start(rules=bgrules.Rules(max_cube=3)),
        lambda: START.act("black", "move", (3, 1), mvoe="8/5 6/5"),
    ],
)
def test_a_bad_argument_is_an_invalid_request(call):
    assert refused(call).code == "invalid_request"


def test_an_error_crosses_processes_with_its_code():
    error = pickle.loads(pickle.dumps(refused(START.play, (3, 1), "8/5")))
    assert (type(error), error.code) == (bgrules.IllegalAction, "must_play_more_dice")
    assert "for example" in str(error)


def test_a_game_with_a_stream_passes_its_own_audit():
    seed = bgrules.Stream("seed" * 8, "salt", 0)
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


def test_numpys_arrays_and_numbers_serve_everywhere():
    dice, steps = numpy.array([3, 1]), numpy.array([[8, 5], [6, 5]])
    assert START.moves(dice) == START.moves((3, 1))
    assert START.act("black", "move", dice, move=steps).move.notation == "8/5, 6/5"
    assert START.next_steps(dice, steps) == ()
    assert Position.start(match=numpy.int64(5)).match == bgrules.Match(5)
    results = numpy.array([move.to_array("pgx") for move in START.moves(dice)])
    assert bgrules.compare(numpy.array(START.to_array("pgx")), dice, results, "pgx").agrees


def test_checkers_give_a_board_that_can_be_played():
    before = at({25: 1, 3: 1}, {2: 2})
    after = before.play((6, 5), "bar/14").position
    board = {player: after.checkers(player) for player in ("black", "white")}
    assert before.play((6, 5), {"board": board}).position == after


def test_a_record_is_read_from_its_path(tmp_path):
    assert bgrules.replay(SAMPLES / "steps.mat") == bgrules.replay(sample("steps.mat"))
    assert refused(bgrules.replay, tmp_path / "missing.mat").code == "unreadable_file"


def test_the_limits_of_http_do_not_apply():
    assert len(bgrules.Stream("seed").rolls(10_001)) == 10_001
    assert len(bgrules.cases("cube", count=2001)) == 2001
    results = [move.to_array("wildbg") for move in START.moves((3, 1))] * 313
    assert bgrules.compare(START.to_array("wildbg"), (3, 1), results).agrees


def test_a_position_is_never_written_out_or_checked_again_to_be_used(monkeypatch):
    monkeypatch.setattr("bgrules.documents.schemas.position.checked", None)
    monkeypatch.setattr(Position, "to_json", None)
    assert START.act("black", "move", (3, 1), move="8/5 6/5", next_dice=(6, 5)).move
    assert START.next_steps((3, 1), [(8, 5)])
    assert "Black plays 3-1" in START.diagram((3, 1), "8/5 6/5")
