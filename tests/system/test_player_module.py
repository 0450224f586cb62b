"""docs/examples/player.mjs, in Node.js."""

import json
import random
import subprocess
import sys

import pytest
import requests

from tests.support.frames import App
from tests.support.matches import HYPER, KEY, Table, decide, hash_of
from tests.support.processes import ROOT, Server, free_port

PRELUDE = f"""
import {{ boardAfter, getReady, proofOf }} from "{(ROOT / "docs/examples/player.mjs").as_uri()}";
import {{ readFileSync }} from "node:fs";
const given = JSON.parse(readFileSync(0));
const print = (value) => console.log(JSON.stringify(value));
const kept = new Map();
const store = {{ getItem: (at) => kept.get(at) ?? null, setItem: (...pair) => kept.set(...pair) }};
"""
PLAY = """
const { seat, player } = given;
const ask = async (path, body) => {
  const response = await fetch(seat + path, body && { method: "POST", body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
};
for (let view; (view = await ask("")).awaiting; ) {
  if (view.awaiting.player !== player) continue;
  let action = { type: view.awaiting.actions.at(-1), ...(view.next && { steps: [] }) };
  for (let edge, node = 0; (edge = view.next?.nodes[node].next[0]); node = edge.node) {
    action.steps.push({ from: edge.from, die: edge.die });
  }
  if (action.type === "ready") action = await getReady(view, player, store, seat);
  await ask("", { number: view.number, action });
}
print({ ...(await ask("/record")), proof: proofOf(store, seat) });
"""
BE_SHOWN = """
const { hash } = await getReady({ position: null, receipt: null }, given.player, store, "m");
const answers = [];
for (const shown of given.receipts) {
  const view = { position: null, receipt: shown?.replace("OWN", hash) ?? null };
  answers.push(await getReady(view, given.player, store, "m").catch(() => null));
}
print({ hash, answers, proof: proofOf(store, "m") });
"""


@pytest.fixture
def node(program):
    def start(script, given):
        command = [program("node"), "--input-type=module", "-e", PRELUDE + script]
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        with process.stdin:
            process.stdin.write(json.dumps(given).encode())
        return process

    return start


def printed(process):
    with process:
        return json.load(process.stdout)


def test_two_copies_play_a_match_through_the_backend_and_both_get_proven(
    api, node, server, tmp_path
):
    port, settings = free_port(), json.dumps({"length": 4, "rules": HYPER})
    command = [sys.executable, ROOT / "docs/examples/backend.py", str(port), server.url]
    env = {"MATCH_KEY": KEY, "MATCH_SETTINGS": settings}
    with Server(command, port, probe=None, env=env, cwd=tmp_path) as backend:
        seats = requests.post(backend.url).json().items()
        clients = [node(PLAY, {"seat": backend.url + path, "player": it}) for it, path in seats]
        bodies = [*map(printed, clients)]
    replays = [api.post("/v1/records/replay", **body) for body in bodies]
    assert [(it["valid"], it["audit"]["verdict"]) for it in replays] == [(True, "proven")] * 2
    assert len(replays[0]["record"]["games"]) > 1
    assert "+".join(body["proof"]["salt"] for body in bodies) == bodies[0]["stream"]["salt"]


def test_it_reveals_only_for_a_receipt_with_its_hash_and_never_for_a_second_one(node, colour):
    right, wrong = ("c.OWN.x", "c.x.OWN") if colour == "black" else ("c.x.OWN", "c.OWN.x")
    receipts = [wrong, "c.x.y", right, right, right.replace("c", "d"), None]
    said = printed(node(BE_SHOWN, {"player": colour, "receipts": receipts}))
    salt = said["proof"]["salt"]
    ready = {"type": "ready", "salt": salt}
    assert said["answers"] == [None, None, ready, ready, None, None]
    assert (len(salt), hash_of(salt)) == (32, said["hash"])
    assert said["proof"]["receipt"] == right.replace("OWN", said["hash"])


@pytest.mark.parametrize(
    "app", [App("white", 1), App("black", 0, *[{"black": 99, "white": 99}] * 2)]
)
def test_its_boards_in_mid_move_are_the_services(api, node, app):
    cases, expected, seen, rng = [], [], set(), random.Random(1)
    table = Table(5, frame=app.frame, rules={"max_cube": 1})
    while table.awaited:
        view, steps, player = table.view, [], table.awaited
        edges = view["next"]["nodes"][0]["next"] if view["next"] else []
        while edges:
            steps = [*steps, edge := rng.choice(edges)]
            stated = [{name: step[name] for name in ("from", "to", "die")} for step in steps]
            asked = {
                "frame": app.frame,
                "board": view["board"],
                "turn": player,
                "dice": view["dice"],
            }
            expected.append(api.post("/v1/fixed/next", **asked, steps=stated)["board"])
            cases.append([view, steps, app.first])
            kinds = edge["hit"], edge["from"] == app.bar[player], edge["to"] == app.off[player]
            seen |= {(player, kind) for kind, is_so in enumerate(kinds) if is_so}
            edges = view["next"]["nodes"][edge["node"]]["next"]
        table.send(**decide(view, rng, eagerness=0))
    assert printed(node("print(given.map((each) => boardAfter(...each)));", cases)) == expected
    assert len(seen) == 6
