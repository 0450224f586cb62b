"""The topic `judge`: its cases against the unpruned search, and its report."""

import json
import re
import shutil
import sys
import threading
from functools import reduce
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import islice

import pytest

import bgrules
from bgrules.grading.cases import Selection, hard_cases
from bgrules.rules.plays import Play
from tests.grading import stepper
from tests.support import reference
from tests.support.arrays import wildbg
from tests.support.grading import FRAME, STEPPER, grade, verdict
from tests.support.processes import ROOT

JUDGE = ("--topic", "judge", "--cases", "400")


def test_every_verdict_is_the_references_and_every_rule_is_broken_in_some_way():
    offences, orders = set(), set()
    for case, rendered in zip(
        hard_cases(Selection("judge")), bgrules.cases("judge", count=800), strict=False
    ):
        legal = reference.legal_sequences(tuple(map(tuple, case.position.board)), case.dice)
        steps = tuple(
            (each["from"], each["to"], each["die"]) for each in rendered["question"]["steps"]
        )
        expected = (
            {"legal": True, "board": wildbg(legal[steps])} if steps in legal else {"legal": False}
        )
        assert rendered["answer"] == expected
        offences.add(case.offence and case.offence.words)
        if len(steps) == 2 and steps in legal:
            orders.add((steps[0][0] > steps[1][0], steps[0][2] > steps[1][2]))
    assert (len(offences - {None}), len(orders)) == (15, 4), offences


def test_no_near_miss_only_stops_short_on_the_board_of_a_legal_play():
    for case in islice(hard_cases(Selection("judge", rules=["last_checker"])), 600):
        if case.is_near_miss:
            legal = reference.legal_sequences(tuple(map(tuple, case.position.board)), case.dice)
            reached = reduce(Play.then, case.steps, Play(*case.position.board)).board
            assert wildbg(reached) not in map(wildbg, legal.values())


def test_with_a_frame_both_colours_are_asked_in_its_numbers():
    cases = bgrules.cases("judge", count=200, frame=bgrules.Frame(**json.loads(FRAME.read_text())))
    assert {case["question"]["turn"] for case in cases} == {"black", "white"}
    assert all(
        stepper.judge(**case["question"])["legal"] == case["answer"]["legal"] for case in cases
    )


def test_the_service_lists_them(api):
    listed = api.http.get("/v1/cases?topic=judge&rule=blocks&count=9").json["cases"]
    assert listed == bgrules.cases("judge", rule="blocks", count=9)


@pytest.mark.parametrize("fault", ["needs_every_die", "white:bar_is_optional"])
def test_the_report_of_one_fault_fits_a_screen_and_shows_the_answer(fault):
    done = grade(*JUDGE, "--cases", "900", "--frame", FRAME, engine=[*STEPPER, fault])
    assert (done.returncode, len(done.stdout.splitlines()) <= 42) == (1, True)
    assert 'Answered: {"legal": ' in done.stdout
    assert ("all with White to move" in done.stdout) == fault.startswith("white")


@pytest.mark.parametrize(("topic", "name"), [("judge", "adapter.py"), ("game", "game_adapter.py")])
def test_the_manuals_python_adapters(tmp_path, topic, name):
    page, tests = (ROOT / "docs" / "engines.md").read_text(), ROOT / "tests" / "grading"
    assert all(
        FRAME.with_name(it).read_text() in page
        for it in ("adapter.py", "adapter.mjs", "frame.json")
    )
    shutil.copy(FRAME.with_name(name), tmp_path)
    for module in ("my_engine.py", "stepper.py", "rememberer.py"):
        shutil.copy(tests / module, tmp_path)
    options = (*JUDGE, "--topic", topic, "--frame", FRAME)
    status, report = verdict(*options, engine=[sys.executable, tmp_path / name])
    assert (status, report["cases"]) == (0, 400)


def test_the_manuals_framed_question_is_a_legal_play():
    page = (ROOT / "docs" / "engines.md").read_text()
    question = json.loads(re.search(r'```json\n(\{"board".*?)```', page, re.DOTALL)[1])
    assert stepper.judge(**question) == {"legal": True}


def test_an_engine_behind_a_url():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            question = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            is_broken = self.path == "/broken" and not question["steps"]
            self.send_response(500 if is_broken else 200)
            self.end_headers()
            self.wfile.write(
                b"No steps!" if is_broken else json.dumps(stepper.judge(**question)).encode()
            )

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        url = f"http://127.0.0.1:{server.server_port}"
        sound, broken = (
            verdict(*JUDGE, "--cases", "90", "--url", url + path, engine=[])
            for path in ("/", "/broken")
        )
        server.shutdown()
    assert (sound[0], sound[1]["cases"]) == (0, 90)
    assert (broken[0], broken[1]["not_answered"][0]["message"]) == (
        2,
        "The engine answered with status 500: `No steps!`.",
    )
    assert verdict(*JUDGE, "--url", url, engine=[])[1]["not_answered"][0]["code"] == "not_started"
