import secrets
import time

import pytest
import requests

KEY = secrets.token_hex(32)
START = [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]


def post(url, body, *prefer):
    """Your app's client goes here. `prefer` picks the mock's answer to each try."""
    for preferred in prefer:
        response = requests.post(url, json=body, headers={"Prefer": preferred}, timeout=10)
        if response.status_code not in (429, 502, 503):
            break
        time.sleep(int(response.headers.get("Retry-After", 1)))
    return response.json()


def first_move(graph):
    node, steps = graph["nodes"][0], []
    while node["next"]:
        steps.append({"from": node["next"][0]["from"], "to": node["next"][0]["to"]})
        node = graph["nodes"][node["next"][0]["node"]]
    return steps


def test_a_match(referee):
    def ask(operation, example, **body):
        return post(f"{referee}/v1/matches{operation}", {"key": KEY, **body}, f"example={example}")

    def send(example, last, player, **action):
        message = {"number": last["view"]["number"], "action": action}
        return ask("/actions", example, state=last["state"], player=player, message=message)

    match = ask("", "match1Start", length=3, frame={"start": START, "first_point": 0})
    match = send("match2Ready", match, "black", type="ready", salt="ann")
    match = send("match3Ready", match, "white", type="ready", salt="bo")
    opener = match["view"]["awaiting"]["player"]
    match = send("match4Move", match, opener, type="move", steps=first_move(match["view"]["next"]))
    doubler = match["view"]["awaiting"]["player"]
    match = send("match5Double", match, doubler, type="double")
    match = send("match6Pass", match, opener, type="pass")
    match = ask("/view", "match7View", state=match["state"])
    assert match["view"]["score"] == {doubler: 1, opener: 0}
    match = send("match8Concede", match, opener, type="concede", cause="choice")
    record = ask("/record", "match9Record", state=match["state"])
    assert (record["record"]["winner"], record["stream"]) == (doubler, match["view"]["stream"])


def test_a_refusal(referee):
    position = "XGID=-b----E-C---eE---c-e----B-:0:0:1:D:0:0:0:0:6"
    body = {"position": position, "player": "black", "action": {"type": "take"}}
    refusal = post(f"{referee}/v1/actions", body, "code=422, example=ownDouble")
    assert refusal["code"] == "wrong_player"


@pytest.mark.parametrize("referee", ["mock"], indirect=True)
def test_trying_again(referee):
    body = {"position": "4HPwATDgc/ABMA"}
    answer = post(f"{referee}/v1/cube", body, "code=503", "example=centred")
    assert answer["cube"]["can_double"]
