"""What a release pickled, or wrote with `to_json`, still loads and works."""

import json
import pickle
from dataclasses import replace
from pathlib import Path

import pytest

import bgrules
from bgrules import Position
from tests.release.upgrade_steps import say_that_a_secret_is_to_be_stored, use_a_longer_seed

HERE = Path(__file__).parent
STORED = sorted(HERE.glob("*/values.*"))
"""One of every public value, by name. Never write one anew."""
START = Position.start(opening=False)


def read(path):
    if path.suffix == ".pickle":
        return pickle.loads(path.read_bytes())
    return {name: bgrules.from_json(each) for name, each in json.loads(path.read_text()).items()}


@pytest.fixture(params=STORED, ids=lambda path: f"{path.parent.name}{path.suffix}")
def path(request):
    return request.param


@pytest.fixture
def release(path):
    return path.parent.name


@pytest.fixture(params=["as stored", "pickled again"])
def stored(request, path):
    values = read(path)
    return values if request.param == "as stored" else pickle.loads(pickle.dumps(values))


def test_positions_moves_and_their_parts(stored):
    money = Position.start(rules={"jacoby": True, "beavers": 1}, opening=False)
    assert (stored["position"], stored["rules"]) == (money, money.rules)
    assert stored["move"] == START.play((3, 1), "8/5 6/5")
    assert stored["move"].steps[0] == stored["step"] == bgrules.Step(8, 5, 3, hit=False)
    assert stored["graph"] == START.graph((6, 5))
    assert stored["cube"] == bgrules.Cube(1, None, "double")
    assert stored["resignation"] == bgrules.ResignationOffer("white", "gammon")
    assert (stored["awaiting"].player, stored["cube_status"].can_double) == ("black", True)
    assert (stored["match"], stored["result"].match_winner) == (bgrules.Match(5), "white")
    assert (len(stored["comparison"].missing), stored["comparison"].illegal[0].place) == (7, 0)


def test_a_game_goes_on(stored):
    game, outcome = stored["new_game"], stored["outcome"]
    body = {"stream": {"seed": stored["stream"].seed}}
    use_a_longer_seed("/v1/games", body, {})
    new = bgrules.start_game(5, stream=replace(stored["stream"], **body["stream"]))
    assert (game.dice, game.opening_rolls) == (new.dice, new.opening_rolls)
    assert game.stream == replace(new.stream, seed=stored["stream"].seed)
    assert (game.next, game.fixed) == (game.position.graph(game.dice), None)
    assert outcome.next == outcome.position.graph(outcome.stream.rolls()[0])
    # The step of waiting for the cube decision before showing a roll.
    waiting = replace(outcome, next=None, awaiting=bgrules.Awaiting("black", ("double", "roll")))
    assert waiting == game.position.act("white", "move", move=outcome.move, stream=game.stream)
    assert outcome.recorded["position"] == outcome.position.to_json()
    assert outcome.position.act("black", "double", stream=outcome.stream).awaiting.player == "white"


@pytest.mark.parametrize(
    ("name", "file"), [("replay", "{}.mat"), ("set_up_replay", "1.1.0-set-up.sgf")]
)
def test_a_replay_is_whole_and_has_what_was_added_since(stored, release, name, file):
    old, new = (
        stored[name],
        bgrules.replay(HERE.parent / "records" / "stored" / file.format(release)),
    )
    assert (old, old.to_json(), old.export("sgf")) == (new, new.to_json(), new.export("sgf"))
    assert old.games[0].turns[0].before == new.games[0].turns[0].before is not None


def test_a_replay_keeps_its_faults(stored):
    replayed = stored["faulty_replay"]
    assert [(each.line, each.code) for each in replayed.faults] == [
        (1, "die_not_rolled"),
        (3, "wrong_points"),
    ]
    assert replayed.to_json()["faults"][0]["text"] == "65: 24/18 13/9"
    assert not bgrules.replay(replayed.export("mat")).valid


@pytest.mark.parametrize("path", STORED[1:])
def test_what_came_with_1_2_0(stored):
    assert (stored["frame"].bar, stored["facts"].example[0].die) == ({"black": 99, "white": 99}, 3)
    assert stored["game"] == stored["replay"].games[0]
    assert stored["turn"].move == stored["game"].turns[1].move is not None
    assert stored["match_point"].cube_status().reason == "dead_cube"
    assert (stored["conceded"].recorded["cause"], stored["resigned"].recorded["dice"]) == (
        "time",
        [3, 1],
    )
    assert stored["conceded_at_once"].score == (3, 0)


@pytest.mark.parametrize("path", STORED[2:])
def test_what_came_with_2_0_0(stored):
    game, outcome = stored["framed_game"], stored["framed_outcome"]
    assert (game.stream.seed, game.stream.salt) == ("5b1d0c7e9a34f6820d4e7b19c3a5f0e8", "ann+bo")
    assert game.fixed["board"]["points"][:6] == [2, 0, 0, 0, 0, -5]
    assert len(outcome.fixed["steps"]) == 2
    assert (stored["edge"], stored["node"]) == (game.next.nodes[0].next[0], game.next.nodes[1])
    assert stored["stream_without_index"].rolls(3) == game.stream.rolls(3)
    assert stored["ahead"].next.dice == (6, 5)
    assert stored["no_dead_cube"].changes() == {"dead_cube": False}
    assert stored["finding"] == stored["faulty_replay"].faults[0]
    after_crawford = Position.start(match=stored["match_after_crawford"])
    assert after_crawford.match == bgrules.Match(5, stored["score"], False)
    with pytest.raises(bgrules.Error, match="Crawford"):
        Position.start(match=stored["match_without_crawford"])


@pytest.mark.parametrize("path", STORED[:2])
def test_an_option_that_was_added_since_has_its_default(stored):
    for rules in (
        stored["rules"],
        stored["replay"].rules,
        stored["replay"].games[0].turns[0].before.rules,
    ):
        assert (rules.dead_cube, hash(rules)) == (True, hash(bgrules.Rules(**rules.changes())))


def test_what_2_0_0_wrote_as_json_can_be_written_again():
    for name, document in json.loads((HERE / "2.0.0" / "values.json").read_text()).items():
        value = bgrules.from_json(document)
        if not isinstance(value, Exception):
            assert bgrules.from_json(say_that_a_secret_is_to_be_stored(value)) == value, name


def test_settings(stored):
    assert stored["settings"] == bgrules.Settings(workers=3)
    assert isinstance(stored["settings_error"], bgrules.SettingsError)


@pytest.mark.parametrize(
    ("name", "kind", "code", "words"),
    [
        ("illegal_action", "IllegalAction", "must_play_more_dice", "for example"),
        ("unreachable", "IllegalAction", "unreachable_board", "No legal play"),
        ("unreadable", "Unreadable", "unreadable_id", "Position ID"),
        ("unreadable_record", "Unreadable", "unreadable_record", "Line 1: "),
        ("unreadable_notation", "Unreadable", "unreadable_notation", '"what"'),
        ("unreadable_array", "Unreadable", "unreadable_array", "28 numbers"),
        ("too_large", "Unreadable", "too_large", "50000 turns"),
        ("invalid", "Error", "invalid_request", "/dice/0"),
        ("bad_roll", "Error", "dice_required", "dice are needed"),
        ("impossible", "Error", "impossible_position", "jacoby"),
    ],
)
def test_errors(stored, name, kind, code, words):
    assert isinstance(stored[name], getattr(bgrules, kind))
    assert (stored[name].code, words in str(stored[name])) == (code, True)
