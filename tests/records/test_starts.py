"""What a JSON game's `start` states either counts or is refused."""

import ast
import random
import re
from typing import get_args

import pytest

from bgrules import Position
from bgrules.api.contract import contract
from bgrules.rules.cube import NoDouble
from bgrules.rules.steps import Obstacle
from tests.support.boards import position
from tests.support.effort import examples
from tests.support.processes import ROOT
from tests.support.records import findings

TAVLA = {"max_cube": 1, "backgammon": "none"}
OFFER = {"resignation": {"player": "black", "kind": "single"}}
DOUBLE = {"player": "black", "type": "double"}
RESIGN = {"player": "black", "type": "resign", "kind": "single"}
AT_MATCH_POINT = {"length": 5, "score": {"black": 0, "white": 4}}


def codes(api, start, *turns, **game):
    replay = api.replay({"games": [{"start": start, "turns": turns, **game}]})
    assert findings(api.replay(replay["record"])) == findings(replay)
    return [fault["code"] for fault in replay["faults"]]


def test_a_start_without_the_opening_flag_allows_a_doublet(api):
    start = Position.start("black", rules=TAVLA, opening=False).to_json()
    doublet = {"player": "black", "type": "move", "dice": [6, 6], "notation": "24/18(2) 13/7(2)"}
    game = {"start": start, "turns": [doublet, RESIGN | {"kind": "backgammon"}]}
    replay = api.replay({"games": [game, game]})
    for again in (replay, api.replay(api.export(replay["record"], "sgf"))):
        assert (again["faults"], again["record"]["rules"]) == ([], TAVLA)
        assert again["record"]["score"] == {"black": 0, "white": 4}
    assert codes(api, start, DOUBLE) == ["cube_at_limit"]


@pytest.mark.parametrize(("crawford", "faults"), [(True, ["crawford_game"]), (False, [])])
def test_its_match_counts(api, crawford, faults):
    assert codes(api, position(match=AT_MATCH_POINT | {"crawford": crawford}), DOUBLE) == faults


def test_its_crawford_flag_is_held_to_the_games(api):
    start = position(match=AT_MATCH_POINT | {"crawford": True})
    replay = api.replay({"games": [{"start": start, "crawford": False, "turns": []}]})
    assert [fault["code"] for fault in replay["faults"]] == ["wrong_crawford"]


@pytest.mark.parametrize(
    ("record", "game", "start", "pointer"),
    [
        ({"rules": TAVLA}, {}, {"rules": {"max_cube": 64}}, "/rules/max_cube"),
        ({"match_length": 7}, {}, {"match": {"length": 5}}, "/match/length"),
        ({}, {"score": {"black": 1, "white": 0}}, {"match": {"length": 5}}, "/match/score"),
    ],
)
def test_what_contradicts_the_record_is_refused(api, record, game, start, pointer):
    games = [{"start": position(**start), "turns": [], **game}]
    refusal = api.refused("/v1/records/replay", record=record | {"games": games})
    assert refusal["code"] == "conflicting_start"
    assert refusal["errors"][0]["pointer"] == f"/record/games/0/start{pointer}"


def test_a_pending_offer_to_resign_is_answered_only_by_that_resignation(api):
    assert codes(api, position(**OFFER)) == codes(api, position(**OFFER), RESIGN) == []
    assert codes(api, position(**OFFER), DOUBLE) == ["resignation_pending"]
    assert codes(api, position(**OFFER), RESIGN | {"player": "white"}) == ["resignation_pending"]


def test_an_opening_roll_is_no_doublet(api):
    assert codes(api, position(opening=True, dice=[6, 6])) == ["opening_doublet"]


def test_no_start_is_a_500(api):
    rng, statuses = random.Random(1), set()
    states = [
        *(OFFER, {"opening": True}, {"dice": [6, 6]}, {"dice": [3, 1]}, {"rules": {"beavers": 2}}),
        *(
            {"cube": {"value": 1, "offer": "double"}},
            {"ended": {"winner": "black", "reason": "pass"}},
        ),
        *({"cube": {"value": 2, "owner": "white", "offer": "beaver"}}, {"match": AT_MATCH_POINT}),
    ]
    kinds = ["move", "move", "double", "take", "pass", "beaver", "raccoon", "resign", "concede"]
    for _ in range(examples(1600)):
        start = position(**{k: v for each in rng.sample(states, 2) for k, v in each.items()})
        turns = [
            {"player": rng.choice(["black", "white"]), "type": kind, "notation": "8/4"}
            | {"dice": rng.choice([None, [3, 1], [6, 6]])}
            for kind in rng.sample(kinds, rng.randrange(4))
        ]
        game = {
            "start": start,
            "turns": turns,
            "result": rng.choice([None, {"winner": "white", "points": 2}]),
        }
        body = {"record": {"games": [game]}, "stream": {"seed": "s"}}
        statuses.add(api.http.post("/v1/records/replay", json=body).status_code)
    assert statuses == {200, 422}


def codes_raised_in(folder, *calls):
    return {
        argument.value
        for path in (ROOT / "service" / "bgrules" / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(calls)
        for argument in node.args
        if isinstance(argument, ast.Constant)
        and re.fullmatch("[a-z]+(_[a-z]+)+", str(argument.value))
    }


def test_every_code_that_a_replay_can_give_is_in_the_contract():
    of_the_record = codes_raised_in("records", "Finding", "fault", "fault_of_stake", "warn")
    of_the_rules = codes_raised_in("rules", "IllegalAction", "BadRoll") | {
        *get_args(NoDouble),
        *get_args(Obstacle),
    }
    # A record has no opening rolls, no answer to an offer to resign, and no relayed action.
    never = {
        "invalid_opening_rolls",
        "opening_rolls",
        "no_resignation_pending",
        "not_players_choice",
    }
    never.add("resignation_not_accepted")
    listed = contract()["components"]["schemas"]["Finding"]["properties"]["code"]
    assert {"wrong_score", "ignored_line", "point_blocked"} < of_the_record | of_the_rules
    assert (of_the_record | of_the_rules) - set(listed["x-extensible-enum"]) == never
