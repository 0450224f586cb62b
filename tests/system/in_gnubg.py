"""Runs inside GNU Backgammon: reads jobs from jobs.json and writes what it sees to answers.json."""

import json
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


def imported(job):
    gnubg.command("set jacoby " + ("on" if job.get("jacoby") else "off"))  # It ignores the tag.
    gnubg.command("import mat " + job["path"])
    games = gnubg.match(0)["games"]
    score = {"X": 0, "O": 0}
    for game in games:
        if game["info"]["winner"]:
            score[game["info"]["winner"]] += game["info"]["points-won"]
    return {"score": {"black": score["X"], "white": score["O"]}, "games": len(games)}


for command in SET_UP:
    gnubg.command(command)
jobs = json.loads(Path("jobs.json").read_text())
Path("answers.json").write_text(
    json.dumps([(state if "xgid" in job else imported)(job) for job in jobs])
)
