"""A record has one verdict, however it is spelled and whichever process reads it."""

import json
import os
import random
import re
import subprocess
import sys

import pytest

from tests.support.effort import examples
from tests.support.mutation import mutate, mutate_sgf, seeds
from tests.support.player import play_session
from tests.support.records import without_lines


def everywhere(pattern, *spellings):
    return lambda rng, text: re.sub(
        pattern, lambda found: found.expand(rng.choice(spellings)), text, flags=re.MULTILINE
    )


def marked(rng, text):
    """A marker in either column, above each result."""
    markers = ["Resigned Game", "Resigned Match", "00: ????"]
    return re.sub(
        r"^ +Wins ",
        lambda found: " " * rng.choice([6, 40]) + f"{rng.choice(markers)}\n{found[0]}",
        text,
        flags=re.MULTILINE,
    )


def shuffled(rng, text):
    """The properties of each node, in any order."""

    def node(found):
        properties = re.findall(r"[A-Z]+(?:\[[^\]]*\])+", found[0])
        return ";" + rng.choice(["", " ", "\n"]).join(rng.sample(properties, len(properties)))

    return re.sub(r";(?:[A-Z]+(?:\[[^\]]*\])+)+", node, text)


MAT_SPELLINGS = [
    everywhere(r"\b25/", "25/", "Bar/", "bar/"),
    everywhere(r"/0\b", "/0", "/Off", "/off"),
    everywhere(r"\*", "*", ""),
    everywhere(r"\b([1-6])([1-6]):", r"\1\2:", r"\2\1:"),
    everywhere(r"=>", "=>", "==>", "====>", "->"),
    everywhere(r"Drops", "Drops", "Passes"),
    everywhere(r"Takes", "Takes", "Accepts"),
    everywhere(r"points?\b(?! match)", "point", "points"),
    everywhere(r" : ([0-9])", r" : \1", r": \1"),
    everywhere(r"(?<=[^\s)])  +(?=[1-6]{2}:)", " ", " " * 20),
    everywhere(r"$", "", "  ", "\n", "\n; a remark"),
    marked,
]
SGF_SPELLINGS = [
    everywhere(r"\[length:", "[Length:", "[LENGTH:"),
    everywhere(r"\[([wb])s:", r"[\1S:"),
    everywhere(r";([WB])\[([1-6])([1-6])", r";\1[\2\3", r";\1 [\3\2", r";C[a \\] b]\1[\2\3"),
    everywhere(r"([0-9])R\]", r"\1R]", r"\1Resign]", r"\1]"),
    everywhere(r"FF\[4\]", "FF[4]CP[(c) A Club]", "FF[4]CO[c]", "FF[4]XY[z]"),
    everywhere(r"(?<=\])\n;B\[", "\n;B[", "\n;;B["),
    everywhere(r"^(\(;.*)\n;B", r"\1\n;W[];B"),
]


@pytest.fixture(scope="module")
def records(api):
    sessions = [(5, {}), (None, {"beavers": 1})]
    played = [
        play_session(
            api, random.Random(7), length, {"variant": "hypergammon", **rules}, most_games=4
        )
        for length, rules in sessions
    ]
    faulty = json.loads(json.dumps(played[0]))
    faulty["games"][0]["result"]["points"] -= 1
    faulty["games"][1]["turns"][-1]["dice"] = [1, 2]
    return [*played, api.replay(faulty)["record"]]


def verdict(replay):
    faults = [(each["game"], each["turn"], each["code"]) for each in replay["faults"]]
    record = without_lines(replay["record"])
    for turn in (turn for game in record["games"] for turn in game["turns"]):
        turn["dice"] = turn["dice"] and sorted(turn["dice"])
        if faults:
            del turn["notation"]  # A play that could not be judged is kept as it was written.
    return faults, record


@pytest.mark.parametrize(("form", "spellings"), [("mat", MAT_SPELLINGS), ("sgf", SGF_SPELLINGS)])
def test_no_spelling_changes_the_verdict(api, records, form, spellings):
    rng = random.Random(form)
    for record in records:
        clean = api.export(record, form)
        expected = verdict(api.replay(clean))
        for _ in range(15):
            text = shuffled(rng, clean) if form == "sgf" else clean
            for respell in spellings:
                text = respell(rng, text) if rng.random() < 0.6 else text
            data = text.replace("\n", rng.choice(["\n", "\r\n"])).encode(
                rng.choice(["latin-1", "utf-8", "utf-8-sig"])
            )
            assert verdict(api.replay(data)) == expected, text


ANSWER_ALL = """
import json, sys, bgrules
client = bgrules.create_app(bgrules.Settings(log_level="error")).test_client()
for body in json.load(sys.stdin):
    answer = client.post("/v1/records/replay", data=body, headers={"X-Request-Id": "1"})
    print(answer.text.strip())
"""


def test_no_answer_depends_on_the_hash_seed(api, records):
    rng, sgf = random.Random(8), [api.export(record, "sgf") for record in records]
    bodies = [
        "(;GM[6];W[31hefe]B[31qtst])",
        json.dumps({"record": {"games": [], **dict.fromkeys("abcdefgh", 1)}}),
        *(mutate(rng, rng.choice(seeds())) for _ in range(60)),
        *(mutate_sgf(rng, rng.choice(sgf)) for _ in range(60)),
    ]
    answers = {
        subprocess.check_output(
            [sys.executable, "-c", ANSWER_ALL],
            input=json.dumps(bodies),
            text=True,
            env={**os.environ, "PYTHONHASHSEED": str(seed)},
        )
        for seed in range(examples(4))
    }
    assert [len(each.splitlines()) for each in answers] == [len(bodies)]
