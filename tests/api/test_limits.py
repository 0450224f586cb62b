"""Each limit that the manual states, at its edge and just past it."""

import gzip
import json
import re
from io import BytesIO

import pytest
from flask import Response

import bgrules
from bgrules.api.middleware.compression import compress
from bgrules.documents.files import read_file, read_stream
from bgrules.documents.render_record import render_turn
from bgrules.documents.schemas.base import load
from bgrules.documents.schemas.engines import CasesSchema
from bgrules.documents.strict_json import loads
from bgrules.records.readers.source import Source
from bgrules.records.readers.xg.container import records_of
from bgrules.records.record import RecordedTurn
from tests.support import costly, xg
from tests.support.boards import position
from tests.support.costly import HEAVY, OPENING
from tests.support.frames import App
from tests.support.matches import KEY, Table
from tests.support.processes import ROOT
from tests.support.records import OPENED, found, mat

ID, KIB, MIB = "4HPwATDgc/ABMA", 2**10, 2**20
FRAME = App("black", 0).frame


def post(path, body):
    return lambda api, n: api.http.post(path, json=body(n)).json.get("code")


def get(query):
    return lambda api, n: api.http.get(query(n)).json.get("code")


def padded(path, body, pack=bytes, **headers):
    def send(api, size):
        data = pack(json.dumps(body).encode().ljust(size))
        return api.http.post(path, data=data, headers=headers).json.get("code")

    return send


def raised(call):
    """For what would take seconds to answer: the part that reads it, alone."""

    def code(_, size):
        try:
            call(size)
        except bgrules.Error as error:
            return error.code

    return code


def read(text):
    return raised(lambda n: read_file(Source(text(n))))


def match(**settings):
    return {"key": KEY, **settings}


def clock(name):
    return post("/v1/matches", lambda n: match(clock={"reserve": 1, name: n}))


def a_batch_of_plays(count):
    """The start has 52 plays for 4-4, 16 for 3-1 and 7 for 6-5. A lone checker has one."""
    lone = {"position": position({24: 1}, {24: 1}), "dice": [3, 2]}
    bodies = [HEAVY] * 23 + [OPENING | {"dice": [4, 4]}] * 20 + [OPENING] * 2
    bodies += [OPENING | {"dice": [6, 5]}] + [lone] * (count - 23 * 2127 - 20 * 52 - 2 * 16 - 7)
    return {"requests": [{"path": "/v1/moves/compact", "body": body} for body in bodies]}


def stack(sign):
    board = {
        "bar": {"black": 0, "white": 0},
        "off": {"black": 15 * (sign < 0), "white": 15 * (sign > 0)},
    }
    asked = {"frame": FRAME, "turn": "black"}
    return post("/v1/cube", lambda n: asked | {"fixed": board | {"points": [n * sign] + [0] * 23}})


def turns(count):
    return "31: 31:\n" * (count // 2) + "31:" * (count % 2)


# A row is the most that is allowed, what to send for a size, and the refusal of one more.
BAD, LARGE = "invalid_request", "too_large"
EDGES = {
    "a body": (512 * KIB, padded("/v1/cube", OPENING), LARGE),
    "a body, once unzipped": (
        512 * KIB,
        padded("/v1/cube", OPENING, gzip.compress, **{"Content-Encoding": "gzip"}),
        LARGE,
    ),
    "the body of a match": (512 * KIB, padded("/v1/matches", match()), LARGE),
    "the body of a replay": (4 * MIB, padded(costly.REPLAY, {"text": OPENED}), LARGE),
    "objects and lists": (524_288, raised(lambda n: loads(f"[{'[],' * (n - 2)}{{}}]")), LARGE),
    "nesting": (200, raised(lambda n: loads("[" * n + "0" + "]" * n)), "malformed_json"),
    "requests in a batch": (
        256,
        post("/v1/batch", lambda n: {"requests": [{"path": "/v1/cube", "body": {}}] * n}),
        BAD,
    ),
    "moves in a batch": (50_000, post("/v1/batch", a_batch_of_plays), LARGE),
    "notation": (
        200,
        post("/v1/moves/validate", lambda n: OPENING | {"move": "8/4".ljust(n)}),
        BAD,
    ),
    "a name": (
        200,
        post("/v1/matches", lambda n: match(players={"black": "a" * n, "white": "b"})),
        BAD,
    ),
    "a name in a file": (
        200,
        read(lambda n: mat((0, 0, OPENED)).replace("Ann", "a" * n)),
        "unreadable_record",
    ),
    "a name in SGF": (200, read(lambda n: f"(;GM[6]PW[{'a' * n}])"), "unreadable_record"),
    "an ID": (16_384, post("/v1/cube", lambda n: {"position": ID.ljust(n)}), BAD),
    "an ID in a query": (4_096, get(lambda n: f"/v1/moves?dice=31&position={ID:+<{n}}"), BAD),
    "a seed": (1_024, post("/v1/dice", lambda n: {"stream": {"seed": "s" * n}}), BAD),
    "a salt": (1_024, post("/v1/dice", lambda n: {"stream": {"seed": "s", "salt": "s" * n}}), BAD),
    "rolls": (10_000, post("/v1/dice", lambda n: {"stream": {"seed": "s"}, "count": n}), BAD),
    "a match's length": (99, post("/v1/matches", lambda n: match(length=n)), BAD),
    "the longest key": (1_024, post("/v1/matches", lambda n: {"key": "k" * n}), BAD),
    "the shortest key": (-32, post("/v1/matches", lambda n: {"key": "k" * -n}), BAD),
    "a player's salt": (200, lambda api, n: Table(api=api).refusal("ready", salt="s" * n)[0], BAD),
    "a reserve": (100_000_000, clock("reserve"), BAD),
    "a delay": (100_000_000, clock("delay"), BAD),
    "an increment": (100_000_000, clock("increment"), BAD),
    "boards to compare": (
        5_000,
        post(
            "/v1/moves/compare",
            lambda n: costly.HEAVY_ARRAY | {"dice": [6, 5], "boards": [[0] * 26] * n},
        ),
        BAD,
    ),
    "cases": (2_000, raised(lambda n: load(CasesSchema(), {"count": n})), BAD),
    "automatic doubles": (
        100,
        post("/v1/games", lambda n: {"rules": {"automatic_doubles": n}}),
        BAD,
    ),
    "the cube": (12, post("/v1/games", lambda n: {"rules": {"max_cube": 2**n}}), BAD),
    "a frame's highest number": (
        9_999,
        post("/v1/games", lambda n: {"frame": FRAME | {"bar": {"black": n, "white": n}}}),
        BAD,
    ),
    "a frame's lowest number": (
        9_999,
        post("/v1/games", lambda n: {"frame": FRAME | {"off": {"black": -n, "white": -n}}}),
        BAD,
    ),
    "checkers on an app's point": (15, stack(1), BAD),
    "the other player's checkers on one": (15, stack(-1), BAD),
    "games in a file": (5_000, read(lambda n: "Game 1\n" * n), LARGE),
    "games in SGF": (5_000, read(lambda n: "(;GM[6])" * n), LARGE),
    "games in JSON": (5_000, read(lambda n: json.dumps({"games": [{"turns": []}] * n})), LARGE),
    "turns": (50_000, read(turns), LARGE),
    "comments": (262_144, read(lambda n: ";\n" * (n - 1) + "Game 1"), LARGE),
    "nodes of SGF": (500_000, read(lambda n: "(;GM[6]C" + "[]" * (n - 4) + ")"), LARGE),
    "nesting of SGF": (1_000, read(lambda n: "(;GM[6]" + "(;" * (n - 1) + ")" * n), LARGE),
    "records of an .xg": (
        64 * MIB // 2560,
        raised(lambda n: sum(map(len, records_of(xg.container(bytes(2560 * n)))))),
        LARGE,
    ),
    "a file": (8 * MIB, raised(lambda n: read_stream(BytesIO(bytes(n)))), LARGE),
    "lines above a match": (
        20,
        read(lambda n: "Hello all\n" * n + mat((0, 0, OPENED))),
        "unreadable_record",
    ),
}


@pytest.mark.parametrize("name", EDGES)
def test_the_limit_is_allowed_and_one_more_is_refused(api, name):
    most, send, refusal = EDGES[name]
    assert (send(api, most), send(api, most + 1)) == (None, refusal)


def test_a_record_that_is_too_large_is_a_413(api):
    assert api.refused(costly.REPLAY, 413, text="Game 1\n" * 5001)["code"] == LARGE


def test_every_figure_in_the_manuals_table_is_tried():
    """Those of a request's head are tried on a real server, and those of a match with its state."""
    elsewhere = {"8,190", "32 KiB", "2,500", "25,000"}
    tried = {f"{most:,}" for most, *_ in EDGES.values()} | {"512 KiB", "4 MiB", "8 MiB", "64 MiB"}
    rows = (ROOT / "docs" / "errors.md").read_text().partition("## Limits")[2].splitlines()[4:]
    stated = re.findall(
        r"\d[\d,]*\d(?: [KM]iB)?|\d [KM]iB", " ".join(r.split("|")[2] for r in rows)
    )
    assert (len(stated) > 20, set(stated) - tried - elsewhere) == (True, set())


@pytest.mark.parametrize(("line", "shown"), [(524_288, 524_288), (524_289, None)])
def test_a_turns_line_past_524288_is_null(line, shown):
    assert render_turn(RecordedTurn(line, "black", "double", None))["line"] == shown


@pytest.mark.parametrize(("size", "coding"), [(4 * KIB - 1, None), (4 * KIB, "gzip")])
def test_an_answer_of_4_kib_is_compressed(api, size, coding):
    with api.app.test_request_context(headers={"Accept-Encoding": "gzip"}):
        assert compress(Response(bytes(size))).content_encoding == coding


@pytest.mark.parametrize(("count", "is_tried"), [(20_000, True), (20_001, False)])
def test_other_rules_are_tried_in_a_record_of_up_to_20000_turns(count, is_tried):
    nackgammon = "1) 52: 23/18 13/11  43: 24/20 23/20\n"
    text = mat((0, 0, nackgammon), (0, 0, "1) 31: 9/6 6/5  31:\n" + turns(count - 4)), length=0)
    assert ("variant_inferred" in found(text)[1]) == is_tried
