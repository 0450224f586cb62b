"""Schemathesis on every operation, with all its checks and the allowances in schemathesis.toml."""

import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st

from bgrules import Settings, create_app
from tests.support.boards import from_counts, sides_of
from tests.support.effort import IS_THOROUGH, examples
from tests.support.frames import App
from tests.support.matches import KEY, Table, steps_of, time_at
from tests.support.processes import ROOT
from tests.support.strategies import BOARD, COLOUR, ROLL

config = schemathesis.Config.from_path(ROOT / "schemathesis.toml")
config.projects.default.phases.coverage.enabled = IS_THOROUGH  # Every bound of every field.
# From the file: loaded over HTTP, Schemathesis would leave out the route that served it.
schema = schemathesis.openapi.from_path(ROOT / "openapi.yaml", config=config)
schema.app = create_app(Settings())

schemathesis.checks.load_all_checks()
ALL_CHECKS = schemathesis.checks.CHECKS.get_all()
# In process, Schemathesis would ask for gzip and then not read it.
UNZIPPED = {"Accept-Encoding": "identity"}


@schema.parametrize()
@settings(max_examples=examples(60, 3))
def test_generated_requests(case):
    case.call_and_validate(headers=UNZIPPED, checks=ALL_CHECKS)


def real_requests(api, position, dice, draw):
    """A request for each operation on a position, from what the service says can be played."""
    listing = api.moves(position, dice, include=["xgid"])
    move = draw(st.sampled_from(listing["moves"] or [listing["forfeit"]]))
    stated = draw(
        st.sampled_from([move["notation"], move["steps"], {"board": move["position"]["board"]}])
    )
    given = {"position": position, "dice": list(dice)}
    query = {"position": api.convert(position)["xgid"], "dice": "{}{}".format(*dice)}
    action = {"player": position["turn"], "action": {"type": "move", "move": stated}}
    arrays = {"layout": "pgx", "board": api.convert(position, layout="pgx")["array"]}
    results = api.post("/v1/moves/compact", **arrays, dice=dice, boards=True)["rolls"][0]["boards"]
    app, turn = App("white", 1), position["turn"]
    fixed = {"frame": app.frame, "board": app.board(sides_of(position, turn), turn), "turn": turn}
    fixed["dice"] = list(dice)
    return {
        "listFixedMoves": {"body": fixed},
        "validateFixedMove": {"body": {**fixed, "steps": [{"from": 12, "to": 17}]}},
        "nextFixedSteps": {"body": fixed},
        "getStepGraph": {"body": given},
        "listCompactMoves": {"body": {**arrays, "dice": list(dice), "boards": True}},
        "compareMoves": {"body": {**arrays, "dice": list(dice), "boards": results[1:]}},
        "listMoves": {"body": {**given, "include": ["gnubg_id", "xgid"]}},
        "listMovesById": {"query": query},
        "validateMove": {"body": {**given, "move": draw(st.sampled_from([stated, "13/8"]))}},
        "nextSteps": {"body": {**given, "steps": move["steps"][: draw(st.integers(0, 4))]}},
        "getCubeStatus": {"body": given},
        "getResult": {"body": {"position": move["position"]}},
        "applyAction": {"body": given | action},
        "convertPosition": {"body": given},
        "drawDiagram": {"body": {**given, "move": stated}},
        "drawDiagramById": {"query": {**query, "move": move["notation"], "format": "text"}},
        "runBatch": {"body": {"requests": [{"path": "/v1/moves", "body": given}]}},
    }


def test_a_real_match_takes_the_200_paths():
    table = Table(clock={"reserve": 60}).ready()
    stored = {"key": KEY, "state": table.state}
    message = {"number": 2, "action": {"type": "move", "steps": steps_of(table.view["next"])}}
    for name, body in {
        "applyMessage": stored | {"player": table.awaited, "message": message, "at": time_at(1)},
        "applyRuling": stored | {"number": 2, "ruling": {"type": "pause"}},
        "viewMatch": stored,
        "getMatchRecord": stored,
    }.items():
        case = schema.find_operation_by_id(name).Case(body=body)
        assert case.call_and_validate(headers=UNZIPPED, checks=ALL_CHECKS).status_code == 200


@pytest.mark.parametrize(
    "stakes", [{}, {"match": {"length": 3}, "cube": {"value": 2, "owner": "white"}}]
)
@settings(max_examples=examples(30))
@given(BOARD, ROLL, COLOUR, st.data())
def test_real_positions_take_the_200_paths(api, stakes, board, dice, colour, data):
    position = from_counts(board, colour, **stakes)
    for name, request in real_requests(api, position, dice, data.draw).items():
        case = schema.find_operation_by_id(name).Case(**request)
        assert case.call_and_validate(headers=UNZIPPED, checks=ALL_CHECKS).status_code == 200
