"""The steps of docs/upgrading.md that a pinned test needs. Nothing else is done to one."""

from copy import deepcopy

import bgrules


def say_that_the_server_decides(path, body, answer):
    if path == "/v1/actions":
        body.setdefault("relayed", False)


def send_the_dice_that_are_to_be_shown(path, body, answer):
    if path == "/v1/actions" and "stream" in body and answer.get("next"):
        body.setdefault("next_dice", answer["next"]["dice"])


def send_the_streams_index(path, body, answer):
    if path in ("/v1/games", "/v1/actions") and isinstance(body.get("stream"), dict):
        body["stream"].setdefault("index", 0)


def say_whether_it_is_the_crawford_game(path, body, answer):
    for holder in (body, body.get("position")):
        if isinstance(holder, dict) and isinstance(holder.get("match"), dict):
            holder["match"].setdefault("crawford", False)


def use_a_longer_seed(path, body, answer):
    """HMAC fills a short key up with zeros itself, so the old dice stay."""
    if path == "/v1/games" and "previous" not in body and "seed" in body.get("stream", ()):
        body["stream"]["seed"] = body["stream"]["seed"].ljust(32, "\0")


def wait_for_the_cube_decision_before_showing_a_roll(path, body, answer):
    """This one changes what is expected."""
    if path == "/v1/actions" and answer.get("next") and answer["cube"]["can_double"]:
        answer["next"] = answer.get("fixed", {})["next"] = None
        if "stream" in body:
            answer["awaiting"]["actions"] = ["double", "roll"]


def say_that_a_secret_is_to_be_stored(value):
    return bgrules.to_json(value, secrets=True)


STEPS = {
    "2.0.0": [
        say_that_the_server_decides,
        send_the_dice_that_are_to_be_shown,
        send_the_streams_index,
        say_whether_it_is_the_crawford_game,
    ],
    "3.0.0": [use_a_longer_seed, wait_for_the_cube_decision_before_showing_a_roll],
}
"""By the release that asks for them."""


def upgraded(release, path, body, answer):
    """A request to `release`, as it is sent today. `answer` is the old one."""
    if not isinstance(body, dict):
        return body
    if path == "/v1/batch" and "responses" in answer:
        pairs = zip(body["requests"], answer["responses"], strict=True)
        items = [a | {"body": upgraded(release, a["path"], a["body"], b["body"])} for a, b in pairs]
        return {"requests": items}
    body = deepcopy(body)
    for since, steps in STEPS.items():
        for step in steps if release < since else ():
            step(path, body, answer)
    return body
