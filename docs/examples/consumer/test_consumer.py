import time

import pytest
import requests

SEED = "69dad9d2cf90c32c806b142fd850bea6"  # That of the contract's examples.


def post(url, body, *prefer):
    """Your app's client goes here. `prefer` picks the mock's answer to each try."""
    for preferred in prefer:
        response = requests.post(url, json=body, headers={"Prefer": preferred}, timeout=10)
        if response.status_code not in (429, 502, 503):
            break
        time.sleep(int(response.headers.get("Retry-After", 1)))
    return response.json()


def test_a_match(referee):
    def send(path, example, index, **body):
        body["stream"] = {"seed": SEED, "index": index}
        return post(referee + path, body, f"example={example}")

    last = send("/v1/games", "walk01Start", 0, match={"length": 5})
    steps = ["Move", "Roll", "Move", "Double", "Take", "Move", "Redouble", "Pass"]
    for number, step in enumerate(steps, start=2):
        kind = step.lower().removeprefix("re")
        action = {"type": kind, "move": "24/13"} if kind == "move" else {"type": kind}
        turn = {
            "position": last["position"],
            "player": last["awaiting"]["player"],
            "action": action,
        }
        last = send("/v1/actions", f"walk{number:02}{step}", last["stream_index"], **turn)
    assert (last["result"]["winner"], last["result"]["points"]) == ("white", 2)
    game = send("/v1/games", "walk10NextGame", last["stream_index"], previous=last["position"])
    assert game["position"]["match"]["score"] == {"black": 0, "white": 2}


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
