"""A two-player server that knows no backgammon: MATCH_KEY=... python backend.py [PORT [URL]]

POST /             starts a match, and gives each player the path of their seat
GET  /SEAT         gives the view. Ask again to see the opponent's move, or a loss on time
POST /SEAT         takes that player's message, and gives the next view
GET  /SEAT/record  gives the record

MATCH_SETTINGS may hold other settings for a new match, as JSON.
"""

import json
import os
import secrets
import sqlite3
import sys
from contextlib import closing
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.error import HTTPError
from urllib.request import Request, urlopen

KEY = os.environ["MATCH_KEY"]
SETTINGS = os.environ.get("MATCH_SETTINGS", '{"length": 5, "clock": {"reserve": 600, "delay": 12}}')
PORT = int(sys.argv[1]) if len(sys.argv) > 1 else 8001
REFEREE = sys.argv[2] if len(sys.argv) > 2 else "http://127.0.0.1:8000"


def referee(operation, **body):
    data, headers = json.dumps({"key": KEY, **body}).encode(), {"Content-Type": "application/json"}
    with urlopen(Request(f"{REFEREE}/v1/matches{operation}", data, headers)) as response:
        return json.load(response)


def sql(statement, *values):
    with closing(sqlite3.connect("matches.db")) as database, database:
        return database.execute(statement, values).fetchall()


def store(black, before, after):
    """Only a state that has changed, and only over the one that it came from."""
    swap = "UPDATE matches SET state = ? WHERE black = ? AND state = ? RETURNING 1"
    return after == before or sql(swap, after, black, before)


def forgive_the_outage():
    """Pause each clock as of its last action, which any earlier time stands for, and resume now."""
    then = "1970-01-01T00:00:00Z"
    for black, state in sql("SELECT black, state FROM matches"):
        view = referee("/view", state=state, at=then)["view"]
        if view["clock"] and view["clock"]["deadline"]:
            rule = partial(referee, "/rulings", number=view["number"])
            paused = rule(state=state, ruling={"type": "pause"}, at=then)["state"]
            store(black, state, rule(state=paused, ruling={"type": "resume"})["state"])


def start():
    seats = {player: f"/{secrets.token_urlsafe()}" for player in ("black", "white")}
    answer = referee("", **json.loads(SETTINGS))
    sql("INSERT INTO matches VALUES (?, ?, ?)", *seats.values(), answer["state"])
    return seats


def serve(path, message):
    seat = path.removesuffix("/record")
    while rows := sql("SELECT black, state FROM matches WHERE ? IN (black, white)", seat):
        black, state = rows[0]
        if path != seat:
            return 200, referee("/record", state=state)
        if message:
            player = "black" if seat == black else "white"
            answer = referee("/actions", state=state, player=player, message=json.loads(message))
        else:
            answer = referee("/view", state=state)
        if store(black, state, answer["state"]):  # Before the view is shown. Else ask again.
            return 200, answer["view"]
    return 404, {"detail": "There is no such seat."}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(min(int(self.headers["Content-Length"] or 0), 4096))
        try:
            is_new = (self.command, self.path) == ("POST", "/")
            status, answer = (200, start()) if is_new else serve(self.path, body)
        except HTTPError as refusal:
            status, answer = refusal.code, json.load(refusal)
        except ValueError:
            status, answer = 400, {"detail": "A message must be JSON."}
        self.send_response_only(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    do_GET = do_POST


sql("CREATE TABLE IF NOT EXISTS matches (black TEXT UNIQUE, white TEXT UNIQUE, state TEXT)")
forgive_the_outage()
ThreadingHTTPServer(("127.0.0.1", PORT), Handler).serve_forever()
