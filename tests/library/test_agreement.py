"""The library and HTTP give the same answers, and refuse with the same codes."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bgrules
from bgrules import Position
from bgrules.documents.schemas.record import ReplayRecordSchema, ReplayTextSchema
from tests.support.boards import from_counts, sides_of
from tests.support.effort import examples
from tests.support.mutation import mutate, seeds
from tests.support.strategies import BOARD, COLOUR, ROLL

JUNK = st.sampled_from([True, 1.5, -1, 7, "3", [], {}, [3], [1, 2, 3], [3, True], "x" * 300])
DICE = st.one_of(ROLL, ROLL, ROLL, st.none(), JUNK)
FIELDS = st.sampled_from(
    [
        *[{}] * 6,
        {"opening": True},
        {"cube": {"value": 1, "offer": "double"}, "rules": {"beavers": 1}},
        {"cube": {"value": 4, "owner": "white"}, "match": {"length": 5}},
        {"resignation": {"player": "white", "kind": "single"}},
        {"cube": {"value": 3}},
        {"cube": {"value": 1, "owner": "black"}},
        {"rules": {"variant": "hypergammon"}},
        {"colour": "red"},
    ]
)
STEP = st.fixed_dictionaries({"from": st.integers(0, 26), "to": st.integers(0, 25)})
MOVE = st.sampled_from(["0", "8/5 6/5", "6/off", "what"]) | st.lists(STEP, max_size=3) | JUNK
ACTIONS = [
    *({"type": kind} for kind in ("double", "take", "pass", "beaver", "accept_resignation", "x")),
    {"type": "offer_resignation", "kind": "gammon"},
    {"type": "concede", "cause": "time"},
    {"type": "concede"},
]


def served(api, path, **body):
    """The answer, or the code of its refusal."""
    answer = api.http.post(path, json=body).json
    return answer["reason"]["code"] if answer.get("legal") is False else answer.get("code", answer)


def agree(answer, call, view):
    try:
        outcome = json.loads(json.dumps(call()))
    except bgrules.Error as error:
        outcome = error.code
    assert outcome == (answer if isinstance(answer, str) else view(answer))


def shown(move):
    return [move.notation, move.steps, move.position.to_json()]


def listed(move):
    return [move["notation"], [[*step.values()] for step in move["steps"]], move["position"]]


@settings(max_examples=examples(300))
@given(BOARD, COLOUR, FIELDS, DICE, COLOUR, st.data())
def test_moves_verdicts_graphs_and_actions(api, board, colour, fields, dice, player, data):
    stated = from_counts(board, colour, **fields)
    asked = {"position": stated, "dice": dice}
    if isinstance(code := served(api, "/v1/cube", position=stated), str):
        agree(code, lambda: Position.from_json(stated), None)
        return
    position, listing = Position.from_json(stated), served(api, "/v1/moves", **asked)
    agree(
        listing,
        lambda: [*map(shown, position.moves(dice))],
        lambda answer: [*map(listed, answer["moves"])],
    )
    legal = [] if isinstance(listing, str) else [each["notation"] for each in listing["moves"]]
    move = data.draw(st.sampled_from(legal) | MOVE if legal else MOVE)
    agree(
        served(api, "/v1/moves/validate", **asked, move=move),
        lambda: shown(position.play(dice, move)),
        lambda answer: listed(answer["move"]),
    )
    agree(
        served(api, "/v1/moves/graph", **asked),
        lambda: [[edge.node for edge in node.next] for node in position.graph(dice).nodes],
        lambda answer: [[edge["node"] for edge in node["next"]] for node in answer["nodes"]],
    )
    agree(
        served(api, "/v1/cube", **asked),
        lambda: position.cube_status(dice),
        lambda answer: [answer["cube"][name] for name in ("player", "actions", "reason")],
    )
    action = data.draw(st.just({"type": "move", "move": move}) | st.sampled_from(ACTIONS))

    def acted():
        outcome = position.act(player, action, dice)
        return [outcome.position.to_json(), outcome.recorded, outcome.awaiting]

    agree(
        served(api, "/v1/actions", **asked, player=player, action=action),
        acted,
        lambda it: [it["position"], it["recorded"], it["awaiting"] and [*it["awaiting"].values()]],
    )


@given(BOARD, COLOUR, st.sampled_from(["xgid", "gnubg_id", "fibs", "ogid", "snowie"]), st.data())
def test_ids_and_diagrams(api, board, colour, name, data):
    position = Position.from_json(from_counts(board, colour))
    text = api.convert(position.to_json())[name]
    assert (position.to_id(name), sides_of(position.to_json(), colour)) == (text, board)
    assert position.diagram() == api.post("/v1/diagram", position=position.to_json())
    at = data.draw(st.integers(0, len(text)))
    damaged = text[:at] + data.draw(st.sampled_from(["", "1", "B", ":"])) + text[at + 1 :]
    agree(
        served(api, "/v1/positions/convert", position=damaged),
        lambda: Position.parse(damaged).to_json(),
        lambda answer: answer["position"],
    )


@pytest.mark.parametrize("text", seeds(), ids=range(len(seeds())))
def test_replays(api, text):
    rng = random.Random(1)
    for changed in (text, *(mutate(rng, text) for _ in range(30))):
        answer = served(api, "/v1/records/replay", text=changed)
        agree(answer, lambda data=changed: bgrules.replay(data).to_json(), dict)


@pytest.mark.parametrize("text", seeds(), ids=range(len(seeds())))
def test_every_field_of_a_replay(api, text):
    stream = {"seed": "another seed", "salt": "another salt", "index": 3}
    record = api.replay(text)["record"]
    sent = set()
    for body in (
        {
            "text": text,
            "stream": stream,
            "proof": {"receipt": ".".join(["0" * 64] * 3), "salt": ""},
        },
        {"record": record, "stream": stream, "tags": {"event": "Final"}, "dice": [3, 1]},
    ):
        answer = served(api, "/v1/records/replay", **body)
        assert "dice_mismatch" in {fault["code"] for fault in answer["faults"]}
        assert bgrules.replay(body).to_json() == answer
        sent |= set(body)
    assert sent == {*ReplayTextSchema().fields, *ReplayRecordSchema().fields}
