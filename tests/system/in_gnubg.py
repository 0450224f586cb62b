"""Runs inside GNU Backgammon: reads jobs from jobs.json and writes what it sees to answers.json."""

import json
import random
from pathlib import Path

import gnubg

SET_UP = [
    "set player 0 human",
    "set player 1 human",
    "set automatic game off",
    "set automatic roll off",
    "set display off",
    "set confirm new off",
    "set confirm default no",  # Asked to swap the players of an XGID, leave them.
    "set evaluation chequerplay evaluation plies 0",
]


def state(job):
    """Load an XGID without an offer, and try to double."""
    gnubg.command("new match 1")
    gnubg.command("set xgid " + job["xgid"])
    answer = {"id": gnubg.gnubgid()}
    if job["plays"]:
        answer["plays"] = [hint["move"] for hint in gnubg.hint(5000)["hint"]]
    gnubg.command("double")
    answer["doubled_id"] = gnubg.gnubgid() if gnubg.posinfo()["doubled"] else None
    return answer


def other_formats(job):
    """The FIBS line goes to standard output, where nothing else starts with "board:"."""
    gnubg.command("set jacoby " + ("on" if job["jacoby"] else "off"))  # It writes its setting.
    gnubg.command("new match 1")
    gnubg.command("set xgid " + job["xgid"])
    for command in ("set output rawboard on", "show board", "set output rawboard off"):
        gnubg.command(command)
    path = Path("position.txt")
    path.unlink(missing_ok=True)
    gnubg.command(f"export position snowietxt {path}")
    return path.read_text()


def played(job):
    """Play a seeded session, and save it as SGF and as .mat."""
    for name, value in {**job["settings"], "rng": "mersenne", "seed": job["seed"]}.items():
        gnubg.command(f"set {name} {value}")
    rng, length = random.Random(job["seed"]), job["length"]
    gnubg.command(f"new match {length}" if length else "new session")
    for _ in range(job["games"]):
        if not length or max(_score()["score"].values()) < length:
            gnubg.command("new game")
            while (state := gnubg.posinfo())["gamestate"] == 1:
                gnubg.command(_next_command(state, rng))
    gnubg.command(f"save match {job['seed']}.sgf")
    gnubg.command(f"export match mat {job['seed']}.mat")
    return _score()


def named(job):
    """A short match with these names, as .mat and SGF, and its last game as .gam."""
    for command in ("set rng mersenne", f"set seed {job['file']}", "new match 5"):
        gnubg.command(command)
    for times in range(1, 4):
        gnubg.command("new game")
        gnubg.command("move " + gnubg.movetupletostring(gnubg.findbestmove(), gnubg.board()))
        gnubg.command("resign " + ("normal" if times < 3 else "gammon"))
        gnubg.command("accept")
    for number, name in enumerate(job["names"]):
        gnubg.command(f"set player {number} name {name}")
    for command in ("save match {}.sgf", "export match mat {}.mat", "export game gam {}.gam"):
        gnubg.command(command.format(job["file"]))
    return _score()


def _next_command(state, rng):
    """What is not allowed just now is refused, and then another is tried."""
    if state["resigned"]:
        return rng.choice(["accept", "reject"])
    if state["doubled"]:
        return rng.choice(["take", "take", "drop", "redouble"])
    if not state["dice"][0]:
        return rng.choices(["roll", "double", "resign normal"], [100, 3, 1])[0]
    return "move " + gnubg.movetupletostring(gnubg.findbestmove(), gnubg.board())


def imported(job):
    gnubg.command("set jacoby " + ("on" if job.get("jacoby") else "off"))  # It ignores the tag.
    gnubg.command(("import mat " if job["path"].endswith("mat") else "load match ") + job["path"])
    return _score()


def _score():
    games = (gnubg.match(0) or {"games": []})["games"]
    score = {"X": 0, "O": 0}
    for game in games:
        if game["info"]["winner"]:
            score[game["info"]["winner"]] += game["info"]["points-won"]
    return {"score": {"black": score["X"], "white": score["O"]}, "games": len(games)}


for command in SET_UP:
    gnubg.command(command)
jobs = json.loads(Path("jobs.json").read_text())
Path("answers.json").write_text(json.dumps([globals()[job["do"]](job) for job in jobs]))
