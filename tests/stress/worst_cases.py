"""The costliest known request for each operation, alone on a new server. There is no target."""

import http.client
import os
import subprocess
import tempfile
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

from tests.stress import states
from tests.support import costly, xg
from tests.support.costly import HEAVY, SPREAD_OUT, batch, encoded, lines
from tests.support.processes import BIN, bgrules_server, memory_mb

WITH_IDS = {**HEAVY, "include": ["xgid", "gnubg_id"]}
SHORT = {**HEAVY, "move": "24/23 22/21 21/20"}


def requests():
    padding = {f"{number:x}": 0 for number in range(55_000)}
    pasted = {"position": "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:6 " + "0;" * 1000}
    turn = {"player": "black", "type": "move", "dice": [1, 1], "notation": "24/23"}
    play = xg.play_record(HEAVY["position"], [1, 1], HEAVY["position"], "24/23")
    return {
        "moves: a 1-1 with 2,127 plays and their IDs": ("/v1/moves", encoded(WITH_IDS)),
        "validate: that 1-1, one step short": ("/v1/moves/validate", encoded(SHORT)),
        "next: that 1-1": ("/v1/moves/next", encoded(HEAVY)),
        "graph: that 1-1": ("/v1/moves/graph", encoded(HEAVY)),
        "compact: its 21 rolls, with boards": ("/v1/moves/compact", encoded(costly.ALL_ROLLS)),
        "compare: 3,003 illegal boards": ("/v1/moves/compare", encoded(costly.wrong_boards(3003))),
        "cases: 2,000 of the rarest kind": (
            "/v1/cases?topic=game&rule=partial_doublets&count=2000",
            None,
        ),
        "cases: 2,000 with the most plays": ("/v1/cases?count=2000&rule=movement", None),
        "dice: 10,000 rolls": (
            "/v1/dice",
            encoded({"stream": {"seed": "s" * 1024}, "count": 10**4}),
        ),
        "actions: a take, and that 1-1's graph": ("/v1/actions", encoded(costly.HEAVY_NEXT)),
        "matches: a view of that 1-1": states.heaviest_view(),
        "matches: the record of 25,000 turns": states.fullest_record("json"),
        "matches: the same as a .mat file": states.fullest_record("mat"),
        "diagram: that 1-1": ("/v1/diagram", encoded({**HEAVY, "move": "24/20"})),
        "any operation: 55,000 unknown keys": ("/v1/cube", encoded(padding)),
        "batch: 48,921 moves with their IDs": batch(23, WITH_IDS),
        "batch: 256 guides through that 1-1": batch(256, HEAVY, "/v1/moves/next"),
        "batch: 17 graphs of that 1-1": batch(17, HEAVY, "/v1/moves/graph"),
        "batch: 23 comparisons of 300 boards": batch(
            23, costly.wrong_boards(300), "/v1/moves/compare"
        ),
        "batch: 240 IDs in pasted text": batch(240, pasted, "/v1/positions/convert"),
        "replay: 49,990 unplayed 1-1s": lines("11:\n", SPREAD_OUT),
        "replay: 49,990 unplayed 2-1s": lines("21:\n", SPREAD_OUT),
        "replay: 49,990 plays that are blocked": lines("21:6/4 5/4\n", SPREAD_OUT),
        "replay: plays of 15 movements": lines(costly.BACK_AND_FORTH),
        "replay: those, below 210,000 empty rows": lines(costly.BACK_AND_FORTH, "1\n" * 210_000),
        "replay: 49,990 bear-offs that no split allows": lines("11:4/0 3/0\n", SPREAD_OUT),
        "replay: plays given as boards": lines(f"11: {costly.SPREAD_AS_SNOWIE}\n"),
        "replay: 19,990 faults, and again under Jacoby": costly.twice_replayed(),
        "replay: 19,990 boards, and again as each variant": costly.replayed_as_each_variant(),
        "replay: 4 MiB of comments": lines(";\n", "Game 1\n", most=10**7),
        "replay: 4 MiB of tags": lines(';[Jacoby "1"]\n', "Game 1\n", most=10**7),
        "replay: 4 MiB of dashes": lines("--- ", "Game 1\n", most=10**7),
        "replay: JSON, 49,990 faults and their dice": costly.json_record(turn),
        "replay: JSON, turns with positions": costly.json_record({**turn, **HEAVY}),
        "replay: JSON, 4 MiB of unknown keys": costly.unknown_keys(380_000),
        "replay: SGF, 49,990 faults": costly.sgf(";W[11xwwvvu];B[11abbccd]", 24_995),
        "replay: SGF, set-ups without end": costly.sgf(";AE[a:y]AW[a]AB[x]", 120_000),
        "replay: SGF, ranges without end": costly.sgf(";AE[a:z]AW[a:o]AB[j:x]", 120_000),
        "replay: SGF, long rules before 4,999 games": costly.sgf(
            f"RU[{':a' * 1_500_000}]" + ")(;GM[6]" * 4_999, 1
        ),
        "replay: .xg, 26,000 faults in 64 MiB": costly.xg_file(play, 26_000),
        "replay: .xg, a compression bomb": costly.xg_file(xg.record_of(9, {}), 200_000),
        "replay: 4 MiB of empty rows": lines("1\n", "Game 1\n", most=10**7),
        "replay: 55,000 unknown keys in a board": costly.unknown_keys(),
        "export: 5,000 games with long escaped names": costly.long_names(),
        "export: 8,200 faulty turns": costly.faulty_turns("table"),
    }


def files():
    size = 8 * 2**20 - 100
    return {
        "bgrules replay: 8 MB of rolls on one line": "31: " * (size // 4),
        "bgrules replay: 8 MB of one play": "1 3-1: " + "8/5 1 " * (size // 6),
        "bgrules replay: 8 MB of one word": "x" * size,
    }


def cpu_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def served(path, body):
    with bgrules_server() as server:
        urllib.request.urlopen(f"{server.url}/v1/cases?count=1").close()  # The job process is up.
        processes = [*server.workers(), *server.job_processes()]
        before = sum(map(cpu_seconds, processes))
        connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=120)
        connection.request("POST" if body else "GET", path, body, {"Accept-Encoding": "gzip"})
        response = connection.getresponse()
        response.read()
        peak = max(memory_mb(pid, "VmHWM") for pid in processes)
        return response.status, sum(map(cpu_seconds, processes)) - before, peak


def replayed(text):
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(text)
        file.flush()
        process = subprocess.Popen(
            [BIN / "bgrules", "replay", file.name], stdout=subprocess.DEVNULL
        )
        peak = 0
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            with suppress(StopIteration):  # A process that has just ended shows no memory.
                peak = memory_mb(process.pid, "VmHWM")
            time.sleep(0.005)
    _, status, usage = ended
    return f"exit {os.waitstatus_to_exitcode(status)}", usage.ru_utime + usage.ru_stime, peak


def measure(word):
    cases = [(name, served, request) for name, request in requests().items()]
    cases += [(name, replayed, [text]) for name, text in files().items()]
    for name, run, arguments in cases:
        if word in name:
            status, seconds, peak = run(*arguments)
            yield (
                name,
                str(status),
                f"{seconds:.2f} s",
                f"{peak:.0f} MB",
                False if status == 500 else None,
            )
