"""What `to_json` will not write, what `from_json` will not read, and that a value is its fields."""

import json
import pickle
import random
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bgrules
from bgrules import Cube, Match, Position, Score, Stream, from_json, to_json
from tests.support.effort import examples
from tests.support.mutation import mutate_json
from tests.support.rules import refused

STREAM = Stream("a seed of thirty-two characters!", index=0)
GAME = bgrules.start_game(stream=STREAM)
MOVED = GAME.position.act(
    GAME.position.turn, "move", move=GAME.position.moves()[0], stream=GAME.stream
)
WRITTEN = json.loads((Path(__file__).parents[1] / "release/2.0.0/values.json").read_text())


@pytest.mark.parametrize("value", [STREAM, GAME, MOVED, (1, [MOVED]), {"last": MOVED}], ids=type)
def test_a_seed_is_written_only_when_that_is_asked_for(value):
    refusal = refused(to_json, value)
    assert (refusal.code, STREAM.seed in str(refusal)) == ("holds_secret", False)
    assert STREAM.seed in json.dumps(to_json(value, secrets=True))
    assert pickle.loads(pickle.dumps(value)) == value


def test_what_has_no_seed_needs_no_asking():
    assert from_json(to_json(replace(MOVED, stream=None))).position == MOVED.position


def test_a_dictionary_is_converted_inside():
    value = {"cube": Cube(), "more": {"score": Score(1, 2), "none": None}}
    assert to_json(value)["cube"] == to_json(Cube())
    assert from_json(json.loads(json.dumps(to_json(value)))) == value


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("cube", {"value": "x"}),
        ("cube", {"value": 3}),
        ("rules", {"max_cube": 3}),
        ("rules", {"jacoby": 1}),
        ("score", {"black": -1}),
        ("step", {"die": 7}),
        ("result", {"kind": "triple"}),
        ("result", {"cube": 3}),
        ("new_game", {"dice": [0, 1]}),
        ("outcome", {"recorded": 5}),
        ("outcome", {"position": None}),
        ("settings", {"workers": -1}),
        ("illegal_action", {"facts": "none"}),
        ("illegal_action", {"__class__": "x"}),
    ],
    ids=str,
)
def test_a_wrong_field_is_refused(name, change):
    assert from_json(WRITTEN[name]) is not None
    assert refused(from_json, WRITTEN[name] | change).code == "invalid_request"


@pytest.mark.parametrize("step", [{"from": 99}, {"from": 3}, {"to": 1}])
def test_a_damaged_replay_is_refused(step):
    document = json.loads(json.dumps(WRITTEN["replay"]))
    document["record"]["games"][0]["turns"][0]["steps"][0] |= step
    assert isinstance(refused(from_json, document), bgrules.Error)


@pytest.mark.parametrize("text", ["\ud800", "Ann \udce9"], ids=["high", "low"])
@pytest.mark.parametrize("where", ["players", "tags", "finding", "names"])
def test_a_lone_surrogate_is_refused_wherever_it_stands(where, text):
    def document(text):
        replay = to_json(bgrules.replay("1) 31: 8/5 6/4"))
        return {
            "players": replay
            | {"record": replay["record"] | {"players": {"black": text, "white": ""}}},
            "tags": replay | {"tags": {"event": text}},
            "finding": replay | {"faults": [replay["faults"][0] | {"message": text}]},
            "names": {"$type": "Names", "black": text, "white": "Bo"},
        }[where]

    assert "Zoë" in json.dumps(to_json(from_json(document("Zoë"))), ensure_ascii=False)
    assert refused(from_json, document(text)).code == "invalid_request"


def test_the_apis_json_is_not_handed_back_as_a_dictionary():
    assert "Position.from_json" in str(refused(from_json, GAME.position.to_json()))
    assert "bgrules.replay" in str(refused(from_json, [bgrules.replay({"games": []}).to_json()]))
    assert refused(from_json, {Cube()}).code == "invalid_request"


def test_whatever_is_read_is_a_usable_value_or_an_error():
    rng, read = random.Random(1), 0
    for _ in range(examples(6000, 400)):
        document = mutate_json(rng, rng.choice([*WRITTEN.values()]))
        with suppress(bgrules.Error):
            value, read = from_json(document), read + 1
            assert json.dumps(to_json(value, secrets=True)) != repr(value)
            if "$type" in document and not isinstance(value, Exception):
                assert hash(value) == hash(pickle.loads(pickle.dumps(value)))
    assert 0.05 < read / examples(6000, 400) < 0.6


def outcome_of(call, *arguments, **options):
    try:
        return call(*arguments, **options)
    except bgrules.Error as error:
        return error.code


SCORES = st.builds(Score, st.integers(0, 2), st.integers(0, 2))


@settings(max_examples=examples(200))
@given(SCORES, SCORES, st.booleans())
def test_equal_matches_give_equal_results(score, later, has_crawford_rule):
    def results(match):
        return [
            (outcome_of(Position.start, match=it, rules={"crawford": has_crawford_rule}), repr(it))
            for it in (match, replace(match, score=later))
        ]

    matches = [Match(3, score), *(Match(3, score, flag) for flag in (None, False, True))]
    for one in matches:
        for other in matches:
            assert one != other or (hash(one), results(one)) == (hash(other), results(other))


def test_the_crawford_game_is_not_skipped_by_a_flag_that_was_never_given():
    assert Match(5, Score(4, 0)) != Match(5, Score(4, 0), False)
    for match in (Match(5), Position.start(match=5).match):
        at_match_point = replace(match, score=Score(4, 0))
        assert outcome_of(Position.start, match=at_match_point) == "crawford_required"


def test_a_stream_without_an_index_is_another_value():
    unnumbered = Stream(STREAM.seed)
    assert (unnumbered != STREAM, unnumbered.rolls()) == (True, STREAM.rolls())
    assert outcome_of(bgrules.start_game, stream=replace(unnumbered, salt="x")) == "invalid_request"


def test_without_the_crawford_rule_a_position_has_one_spelling():
    start = Position.start(match=Match(5, Score(4, 0)), rules={"crawford": False})
    assert Position.from_json(start.to_json()) == start


def test_each_door_says_what_to_send_in_its_own_words(api):
    player, move = MOVED.position.turn, {"type": "move", "move": "24/23"}
    assert 'act(player, "roll"' in str(
        refused(MOVED.position.act, player, move, stream=MOVED.stream)
    )
    asked = {"position": MOVED.position.to_json(), "player": player, "action": move}
    assert (
        'Send the action "roll"'
        in api.refused("/v1/actions", **asked, stream=vars(MOVED.stream))["detail"]
    )
    said = [
        refused(bgrules.start_game, stream=Stream(STREAM.seed)),
        refused(bgrules.start_game, previous=GAME.position),
        refused(GAME.position.act, player, "concede", cause="time"),
        refused(GAME.position.act, player, "roll", stream=replace(STREAM, index=77)),
    ]
    assert [each for each in map(str, said) if "Send" in each or '"' in each] == []
