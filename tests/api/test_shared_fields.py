"""A field that several operations offer works on each of them, alone, by GET and in a batch."""

import gzip
import json
from datetime import timedelta, timezone

import pytest

import bgrules
from bgrules.api.contract import contract
from tests.support.arrays import LAYOUTS
from tests.support.boards import BAR, START, position, sides_of, steps
from tests.support.examples import EXAMPLES, OPERATIONS
from tests.support.frames import App
from tests.support.matches import KEY, NOON, Table, time_at

SCHEMAS = contract()["components"]["schemas"]
BATCH_PATHS = SCHEMAS["BatchPath"]["enum"]
APP = App("white", 1)


def offering(field):
    """The paths whose body has that field."""
    bodies = {
        path: operation["requestBody"]["content"]["application/json"]["schema"]
        for (method, path), operation in OPERATIONS.items()
        if method == "POST"
    }
    named = {
        path: SCHEMAS.get(it.get("$ref", "").split("/")[-1], it) for path, it in bodies.items()
    }
    return [path for path, schema in named.items() if field in schema.get("properties", {})]


def answers(api, path, **body):
    """The answer as text, through each way that the operation has."""
    yield api.http.post(path, json=body).text
    if path in BATCH_PATHS:
        (item,) = api.post("/v1/batch", requests=[{"path": path, "body": body}])["responses"]
        yield json.dumps(item["body"], separators=(",", ":"))
    if ("GET", path) in OPERATIONS and isinstance(body["position"], str):
        query = {name: value for name, value in body.items() if name != "rules"}
        query |= {name: json.dumps(it).strip('"') for name, it in body.get("rules", {}).items()}
        query |= {"dice": "{}{}".format(*body["dice"])} if "dice" in body else {}
        yield api.http.get(path, query_string=query).text


def all_have(text, found):
    missing = [answer for answer in found if text not in answer]
    assert missing == []


ENTERING = "XGID=-b----E-C---eE---c-e----AA:0:0:1:00:0:0:0:0:6"
ENTERS = {
    "/v1/moves/validate": {"move": "bar/22 24/23"},
    "/v1/moves/next": {"steps": steps((BAR, 22), (24, 23))},
    "/v1/actions": {"player": "black", "action": {"type": "move", "move": "bar/22 24/23"}},
    "/v1/diagram": {"format": "text"},
}
"""What each operation needs beside that position and a 3-1."""


@pytest.mark.parametrize("path", offering("notation"))
@pytest.mark.parametrize(
    ("style", "written"),
    [
        ({}, "Bar/22, 24/23"),
        ({"notation": "standard"}, "Bar/22, 24/23"),
        ({"notation": "gnubg"}, "bar/22 24/23"),
    ],
)
def test_notation(api, path, style, written):
    body = {"position": ENTERING, "dice": [3, 1], **ENTERS.get(path, {}), **style}
    all_have(f'"notation":"{written}"', answers(api, path, **body))


def test_notation_is_also_that_of_a_refusals_example(api):
    body = {"position": ENTERING, "dice": [3, 1], "move": "bar/22", "notation": "gnubg"}
    all_have("for example bar/", answers(api, "/v1/moves/validate", **body))


@pytest.mark.parametrize("path", offering("position"))
def test_an_ids_warning(api, path):
    """An XGID that ends in :0 can be read in two ways. A picture has no place for that."""
    dice = {} if path == "/v1/result" else {"dice": [3, 1]}
    body = {"position": ENTERING[:-1] + "0", **dice, **ENTERS.get(path, {})}
    expected = "Black to play 3-1" if path == "/v1/diagram" else '"code":"cube_limit_one"'
    all_have(expected, answers(api, path, **body))


def test_an_ids_warning_stands_beside_those_of_the_answer(api):
    body = {"position": ENTERING[:-1] + "0", "dice": [3, 1], "include": ["gnubg_id"]}
    for answer in map(json.loads, answers(api, "/v1/moves", **body)):
        assert [each["code"] for each in answer["warnings"]] == ["cube_limit_one", "id_incomplete"]


@pytest.mark.parametrize("path", sorted({*offering("position")} & {*offering("dice")}))
def test_an_ids_dice_serve_unless_the_request_has_others(api, path):
    def answered(own, **given):
        text = ENTERING.replace(":00:", f":{own}:")
        return [*answers(api, path, position=text, **given, **ENTERS.get(path, {}))]

    assert answered("31") == answered("65", dice=[3, 1]) == answered("00", dice=[3, 1])
    assert answered("31") != answered("00")


def as_board(path, sides, **fields):
    """The request that each operation takes for one board, with Black on turn."""
    if path.startswith("/v1/fixed"):
        played = {"steps": []} if path.endswith("validate") else {}
        board = APP.board(sides_of(sides, "black"), "black")
        return {
            "frame": APP.frame,
            "board": board,
            "turn": "black",
            "dice": [3, 1],
            **played,
        } | fields
    if path == "/v1/moves/compare":
        board = LAYOUTS["pgx"](sides_of(sides, "black"))
        return {"board": board, "layout": "pgx", "dice": [3, 1], "boards": []} | fields
    dice = {} if path == "/v1/result" else {"dice": [3, 1]}
    return {"position": sides, **dice, **ENTERS.get(path, {})} | fields


@pytest.mark.parametrize("path", [*offering("position"), *offering("board")])
def test_rules_beside_a_position_override_its_own(api, path):
    """Three checkers a side are a position only in hypergammon."""
    three = position({BAR: 1, 24: 2}, {6: 3}, total=3)
    own = {} if "board" in as_board(path, three) else {"rules": {"variant": "nackgammon"}}
    for variant, is_refused in (("hypergammon", False), ("standard", True)):
        body = as_board(path, three | own, rules={"variant": variant})
        assert {'"status":4' in answer for answer in answers(api, path, **body)} == {is_refused}


def boards_with_stakes():
    sides = sides_of(position(START, {6: 15}), "black")
    for path in offering("cube"):
        if path.startswith("/v1/fixed"):
            yield path, as_board(path, position(START, {6: 15}))
        else:
            yield path, {"frame": APP.frame, "fixed": APP.board(sides, "black"), "turn": "black"}
            for name, write in LAYOUTS.items():
                yield path, {"board": write(sides), "layout": name}


@pytest.mark.parametrize(("path", "body"), [*boards_with_stakes()])
@pytest.mark.parametrize(
    ("stakes", "code"),
    [
        ({"cube": {"value": 1, "owner": "black"}}, "owned_cube_of_one"),
        ({"match": {"length": 3, "score": {"black": 3, "white": 0}}}, "match_over"),
        ({"opening": True, "dice": [2, 2]}, "opening_doublet"),
    ],
)
def test_the_stakes_beside_a_board(api, path, body, stakes, code):
    all_have(f'"code":"{code}"', answers(api, path, **body | stakes))


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("given", "turn"), [({}, "black"), ({"turn": "white"}, "white")])
def test_an_array_is_from_the_side_of_its_turn_which_is_black_by_default(api, layout, given, turn):
    stated = position({8: 2}, {6: 1}, turn)
    board = LAYOUTS[layout](sides_of(stated, turn))
    converted = api.post("/v1/positions/convert", board=board, layout=layout, **given)["position"]
    assert (converted["board"], converted["turn"]) == (stated["board"], turn)
    assert api.post("/v1/cube", board=board, layout=layout, **given)["cube"]["player"] == turn
    assert bgrules.Position.from_array(board, layout, **given).to_json() == converted


@pytest.mark.parametrize("name", ["bottom", "home", "format", "move"])
def test_a_diagrams_options_are_the_same_at_each_door(api, name):
    value = {"bottom": "white", "home": "left", "format": "text", "move": "bar/22 24/23"}[name]
    start = bgrules.Position.parse(ENTERING)
    drawn = {*answers(api, "/v1/diagram", position=ENTERING, dice=[3, 1], **{name: value})}
    assert drawn == {start.diagram((3, 1), **{name: value})} != {start.diagram((3, 1))}


TIMES = [
    time_at(20),
    "2026-05-01T07:30:20-04:30",
    NOON + timedelta(seconds=20),
    (NOON + timedelta(seconds=20)).astimezone(timezone(timedelta(hours=9))),
]


@pytest.mark.parametrize("at", TIMES, ids=str)
@pytest.mark.parametrize("call", ["view_match", "apply_message", "apply_ruling"])
def test_at_is_one_moment_in_any_zone(call, at):
    table = Table(clock={"reserve": 60}).ready()
    offer = {"number": 2, "action": {"type": "offer_resignation", "kind": "single"}}
    more = {"apply_message": ("black", offer), "apply_ruling": (2, {"type": "pause"})}
    view = getattr(bgrules, call)(KEY, table.state, *more.get(call, ()), at=at).view
    assert view["clock"]["black"] == 40


def test_a_datetime_without_a_zone_is_refused():
    with pytest.raises(bgrules.Error, match="/at"):
        bgrules.start_match(KEY, at=NOON.replace(tzinfo=None))


POSTED = [each for each in EXAMPLES if each.method == "POST" and "json" in each.media_type]


@pytest.mark.parametrize("path", BATCH_PATHS)
def test_an_item_of_a_batch_gets_the_answer_of_the_contracts_example(api, path):
    examples = [each for each in POSTED if each.path == path]
    requests = [{"path": path, "body": each.request} for each in examples]
    expected = [{"status": each.status, "body": each.answer} for each in examples]
    assert api.post("/v1/batch", requests=requests)["responses"] == expected != []


@pytest.mark.parametrize("path", sorted({each.path for each in POSTED}))
@pytest.mark.parametrize("coding", ["gzip", "x-gzip"])
def test_any_body_may_be_gzipped(api, path, coding):
    example = next(each for each in POSTED if each.path == path)
    body, headers = (
        gzip.compress(json.dumps(example.request).encode()),
        {"Content-Encoding": coding},
    )
    response = api.http.post(path, data=body, headers=headers, content_type="application/json")
    assert (response.status_code, response.json.keys()) == (example.status, example.answer.keys())
