"""What a release pickled still loads and works, and today's pickles name only what is public."""

import io
import pickle
from pathlib import Path

import pytest

import bgrules
from bgrules import Position
from tests.support.rules import refused

HERE = Path(__file__).parent
STORED = pickle.loads((HERE / "1.1.0" / "values.pickle").read_bytes())
"""One of every public value, by name. Never write it anew."""
START = Position.start(opening=False)


class PublicOnly(pickle.Unpickler):
    def find_class(self, module, name):
        is_public = module == "bgrules" and name.partition(".")[0] in bgrules.__all__
        assert module == "builtins" or (is_public and "._" not in name), (module, name)
        return super().find_class(module, name)


@pytest.fixture(params=["as stored", "pickled again"])
def stored(request):
    if request.param == "as stored":
        return STORED
    # A stored `invalid_request` holds the internal class that was its list of fields then.
    values = {**STORED, "invalid": refused(START.moves, (0, 7))}
    return PublicOnly(io.BytesIO(pickle.dumps(values))).load()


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
    assert game == bgrules.start_game(5, stream=stored["stream"])
    assert outcome == game.position.act("white", "move", move=outcome.move, stream=game.stream)
    assert outcome.recorded["position"] == outcome.position.to_json()
    assert outcome.position.act("black", "double", stream=outcome.stream).awaiting.player == "white"


@pytest.mark.parametrize(
    ("name", "file"), [("replay", "1.1.0.mat"), ("set_up_replay", "1.1.0-set-up.sgf")]
)
def test_a_replay_is_whole_and_has_what_was_added_since(stored, name, file):
    old, new = stored[name], bgrules.replay(HERE.parent / "records" / "stored" / file)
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


def test_a_turn_and_a_game_are_pickled_alone_too():
    game = STORED["replay"].games[0]
    again = PublicOnly(io.BytesIO(pickle.dumps(game))).load()
    assert (again, again.turns[1].move) == (game, game.turns[1].move)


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
