"""Bad input gets an error that names its cause and points at its field."""

import json

import pytest

from tests.support.api import problem
from tests.support.boards import START, match, position

GOOD = {"position": position(), "dice": [3, 1]}
DOUBLE = {"value": 1, "offer": "double"}


def with_black(side):
    return {**position(), "board": {**position()["board"], "black": side}}


@pytest.mark.parametrize(
    ("given", "defect", "pointer", "words"),
    [
        (
            with_black({"6": 13}),
            "checker_count",
            "/board/black",
            '2 missing. Checkers that are borne off count too, under "off"',
        ),
        (with_black({"6": 15, "off": 1}), "checker_count", "/board/black", "1 too many"),
        (
            position(rules={"variant": "hypergammon"}),
            "checker_count",
            "/board/black",
            "instead of 3",
        ),
        (position({19: 1}, START), "shared_point", "/board/black/19", "White's 6"),
        (position({}, {}), "both_finished", "/board", "Both sides"),
        (
            position(cube={"value": 1, "owner": "white"}),
            "owned_cube_of_one",
            "/cube/owner",
            "owner",
        ),
        (position(cube={"value": 128}), "cube_above_limit", "/cube/value", "limit of 64"),
        (
            position(match=match(7, "black", 5, 2, True)),
            "crawford_mismatch",
            "/match/crawford",
            "5-2",
        ),
        (
            position(match=match(7, "black", 6, 6, True)),
            "crawford_mismatch",
            "/match/crawford",
            "exactly one",
        ),
        (
            position(match=match(7, "black", 6, 2, True), rules={"crawford": False}),
            "crawford_mismatch",
            "/match/crawford",
            "off",
        ),
        (position(match=match(7, "black", 7, 2)), "match_over", "/match/score/black", "7 of 7"),
        (position(cube=DOUBLE, opening=True), "impossible_offer", "/cube/offer", "opening"),
        (position(cube=DOUBLE, rules={"max_cube": 1}), "impossible_offer", "/cube/offer", "limit"),
        (
            position(cube={**DOUBLE, "value": 2, "owner": "white"}),
            "impossible_offer",
            "/cube/offer",
            "owns",
        ),
        (
            position(cube={"value": 2, "owner": "white", "offer": "beaver"}),
            "impossible_offer",
            "/cube/offer",
            "beavers",
        ),
        (
            position(cube={"value": 2, "offer": "beaver"}, rules={"beavers": 1}),
            "impossible_offer",
            "/cube/offer",
            "own the cube",
        ),
        (
            position({}, ended={"winner": "white", "reason": "pass"}),
            "impossible_ending",
            "/ended",
            "borne off",
        ),
        (
            position(ended={"winner": "white", "reason": "pass", "kind": "gammon"}),
            "impossible_ending",
            "/ended",
            "single",
        ),
        (
            position({6: 1}, ended={"winner": "white", "reason": "resignation", "kind": "gammon"}),
            "impossible_ending",
            "/ended",
            "gammon",
        ),
    ],
)
def test_impossible_positions(api, given, defect, pointer, words):
    refusal = api.refused("/v1/moves", position=given, dice=[3, 1])
    (error,) = refusal["errors"]
    assert (refusal["code"], error["code"]) == ("impossible_position", defect)
    assert error["pointer"] == "/position" + pointer
    assert words in refusal["detail"]


def test_a_valid_position_need_not_be_reachable(api):
    closed = {25: 3, **dict.fromkeys(range(1, 7), 2)}
    assert api.moves(position(closed, closed), [3, 1])["forfeit"]["reason"] == "closed_board"


@pytest.mark.parametrize(
    ("change", "pointer"),
    [
        ({"dice": [3, 7]}, "/dice/1"),
        ({"dice": [3]}, "/dice"),
        ({"dice": ["3", 1]}, "/dice/0"),
        ({"dice": [True, 1]}, "/dice/0"),
        ({"dice": [1.5, 1]}, "/dice/0"),
        ({"dice": [10**40, 1]}, "/dice/0"),
        ({"dice": [1] * 100_000}, "/dice"),
        ({"colour": "red"}, "/colour"),
        ({"a/b~": 1}, "/a~1b~0"),
        ({"_schema": 1}, "/_schema"),
        ({"notation": ["gnubg"]}, "/notation"),
        ({"position": None}, "/position"),
        ({"position": 7}, "/position"),
        ({"position": "x" * 16385}, "/position"),
        ({"position": {"turn": "black"}}, "/position/board"),
        ({"position": {**position(), "turn": "Black"}}, "/position/turn"),
        ({"position": position(opening=1)}, "/position/opening"),
        ({"position": position(cube={"value": 3})}, "/position/cube/value"),
        ({"position": position(cube={"value": True})}, "/position/cube/value"),
        ({"position": position(cube=[])}, "/position/cube"),
        ({"position": with_black({"25": 15})}, "/position/board/black/25"),
        ({"position": with_black({"6": -1})}, "/position/board/black/6"),
        ({"position": position({}, {}), "dice": "31"}, "/dice"),
    ],
)
def test_requests_that_break_the_schema(api, change, pointer):
    refusal = api.refused("/v1/moves", 400, **GOOD | change)
    assert (refusal["code"], refusal["errors"][0]["pointer"]) == ("invalid_request", pointer)


def test_every_field_at_fault_is_named_up_to_a_limit(api):
    refusal = api.refused("/v1/moves/validate", 400, dice=0, move="8/5 " * 51)
    assert {error["pointer"] for error in refusal["errors"]} == {"/position", "/dice", "/move"}
    unknown = {f"{number:0300}": 0 for number in range(1000)}
    assert len(api.http.post("/v1/moves", json=unknown).data) < 4000


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"{'a': 1}",
        b'{"dice": NaN}',
        b"\xff\xfe{",
        b"\xe9",
        b'"\\ud800"',
        b"[" * 200_000,
        b'{"position":' * 500 + b"1" + b"}" * 500,
        b"9" * 500_000,
    ],
    ids=lambda body: repr(body[:20]).replace("\\", ""),
)
def test_bodies_that_are_not_json(api, body):
    assert problem(api.http.post("/v1/moves", data=body), 400)["code"] == "malformed_json"


@pytest.mark.parametrize(
    "body", ["null", "[]", "7", '{"position":' * 100 + "1" + "}" * 100], ids=len
)
def test_json_that_is_no_request(api, body):
    assert problem(api.http.post("/v1/moves", data=body), 400)["code"] == "invalid_request"


@pytest.mark.parametrize("number", ["1e999", "-1e999", "9" * 4000], ids=len)
def test_a_huge_number_is_refused_at_its_field(api, number):
    body = json.dumps(GOOD).replace("[3, 1]", f"[{number}, 1]")
    refusal = problem(api.http.post("/v1/moves", data=body), 400)
    assert (refusal["code"], refusal["errors"][0]["pointer"]) == ("invalid_request", "/dice/0")


@pytest.mark.parametrize(
    ("once", "twice", "key"),
    [
        ('"dice": [3, 1]', '"dice": [6, 6], "dice": [3, 1]', "dice"),
        ('"dice": [3, 1]', '"dice": [6, 6], "\\u0064ice": [3, 1]', "dice"),
        ('"13": 5', '"13": 1, "13": 5', "13"),
    ],
)
def test_a_repeated_key_is_refused_by_name(api, once, twice, key):
    body = json.dumps(GOOD).replace(once, twice)
    refusal = problem(api.http.post("/v1/moves", data=body), 400)
    assert refusal["code"] == "malformed_json"
    assert f'duplicate key "{key}" at line 1' in refusal["detail"]


def test_a_repeated_key_is_shown_short_and_as_text(api):
    key = json.dumps("\x1b\n" + "k" * 100_000)
    detail = problem(api.http.post("/v1/moves", data=f"{{{key}: 1,\n{key}: 2}}"), 400)["detail"]
    assert detail.isprintable()
    assert len(detail) < 200
    assert "line 2" in detail


@pytest.mark.parametrize("content_type", [None, "text/plain", "application/x-www-form-urlencoded"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_body_is_json_whatever_it_is_called(api, content_type, encoding):
    body = json.dumps({**GOOD, "dice": [3.0, 1]}).encode(encoding)
    assert len(api.http.post("/v1/moves", data=body, content_type=content_type).json["moves"]) == 16


def test_the_body_limit_is_512_kib(api):
    body = json.dumps(GOOD).ljust(512 * 1024)
    assert api.http.post("/v1/moves", data=body).status_code == 200
    assert problem(api.http.post("/v1/moves", data=body + " "), 413)["code"] == "too_large"


def test_missing_dice(api):
    refusal = api.refused("/v1/moves", position=position())
    assert (refusal["code"], refusal["errors"][0]["pointer"]) == ("dice_required", "/dice")


def test_a_post_takes_no_query(api):
    assert "query" in api.refused("/v1/moves?notation=gnubg", 400, **GOOD)["detail"]


@pytest.mark.parametrize("path", ["/v2/moves", "/v1//moves", "/assets/../cli.py", "/assets/x.js"])
def test_unknown_paths(api, path):
    assert problem(api.http.get(path), 404)["code"] == "not_found"


def test_unknown_methods(api):
    response = api.http.put("/v1/cube")
    assert problem(response, 405)["code"] == "method_not_allowed"
    assert response.headers["Allow"] == "OPTIONS, POST"


@pytest.mark.parametrize(
    ("path", "body", "words"),
    [
        ("/v1/dice", {"count": "2"}, "/count: Must be a whole number from 1 to 10000."),
        ("/v1/dice", {"stream": {"seed": 1}}, "Must be a string of 1 to 1024 characters."),
        ("/v1/dice", {"stream": {"seed": "s", "salt": 1}}, "a string of at most 1024 characters."),
        ("/v1/games", {"rules": {"opener": "loser"}}, "Must be one of: roll, winner."),
        ("/v1/games", {"frame": {"start": [], "first_point": 0}}, "Must be a list of 24 items."),
        ("/v1/games", {"opening_rolls": 1}, "Must be a list of 0 to 100 items."),
    ],
)
def test_a_refusal_says_what_the_field_must_be(api, path, body, words):
    assert words in api.refused(path, 400, **body)["detail"]


@pytest.mark.parametrize(
    ("action", "status", "pointer"),
    [
        ({"type": ["move"]}, 400, "/action/type"),
        ({"type": "move", "steps": []}, 422, "/action/steps"),
        (
            {
                "type": "move",
                "after": {
                    "points": [0] * 24,
                    "bar": {"black": 0, "white": 0},
                    "off": {"black": 0, "white": 0},
                },
            },
            422,
            "/action/after",
        ),
    ],
)
def test_an_action_without_a_type_or_a_frame_says_so(api, action, status, pointer):
    asked = {"position": "4HPwATDgc/ABMA", "dice": [3, 1], "player": "black", "action": action}
    assert api.refused("/v1/actions", status, **asked)["errors"][0]["pointer"] == pointer
