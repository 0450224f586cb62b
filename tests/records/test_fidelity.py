"""Each kind of fault, put into seeded records: an export writes it down, or is refused."""

import copy
import json
import random

import pytest

from bgrules.api.contract import contract
from tests.support.boards import START, other, position
from tests.support.effort import IS_THOROUGH, examples
from tests.support.mutation import check_survives
from tests.support.player import play_session
from tests.support.records import BLACK_CASHES, OPENED, findings, mat, right, sample

WARNINGS = {
    *("ignored_line", "no_match_length", "names_changed", "repeated_score", "repeated_play"),
    *("unplayed_roll", "unreliable_points", "missing_result", "position_differs", "dead_cube"),
    *("unfinished_play", "misplaced_result", "encoding_guessed", "lost_character"),
    *("conceded_match", "jacoby_inferred", "rules_changed", "unknown_winner", "encoding_ambiguous"),
    *("conflicting_result", "variant_inferred"),
}
OF_THE_AUDIT = {
    *("dice_mismatch", "commitment_mismatch", "proof_mismatch"),
    *("unfinished_game", "unaudited_set_up"),
}


def turn(player, kind, dice=None, notation=None, **more):
    return {"player": player, "type": kind, "dice": dice, "notation": notation, **more}


def inserted(*kinds, own=True, **fields):
    """The player who is to move does these things first, or the opponent does."""

    def change(_, game, at):
        mover = game["turns"][at]["player"]
        players = [mover, other(mover)] * 2
        game["turns"][at:at] = [
            turn(players[index + (not own)], kind, **fields) for index, kind in enumerate(kinds)
        ]

    return change


def played(**fields):
    return lambda _, game, at: game["turns"][at].update(fields)


def in_game(**fields):
    return lambda _, game, at: game.update(fields)


def in_result(change):
    return lambda _, game, at: game["result"].update(change(game["result"]))


def in_record(**fields):
    return lambda record, game, at: record.update(fields)


def set_up(mover, opponent, dice, notation, kind="move", **more):
    start, turns = position(mover, opponent), [turn("black", kind, dice, notation, **more)]
    return lambda record, _, at: record.update(games=[{"start": start, "turns": turns}], rules={})


CORRUPTIONS = [
    *(played(notation=text) for text in ("0", None, "1/2", "24/1", "24/23*", "2/off", "Bar/24")),
    played(dice=None),
    played(dice=[3, 1], notation="Illegal play (0;0;1;0;0;;;0;0;0;1;0;0;" + "0;" * 24 + "1;0;0;)"),
    lambda _, game, at: game["turns"].pop(at),
    lambda _, game, at: game["turns"].insert(0, game["turns"][0]),
    lambda _, game, at: game["turns"][0].update(dice=[2, 2]),
    lambda _, game, at: game["turns"].append(game["turns"][at]),
    lambda _, game, at: inserted("double", "take")(_, game, 0),
    in_record(match_length=1, games=[{"score": {"black": 1, "white": 0}, "turns": []}]),
    in_record(match_length=5, games=[{"crawford": True, "turns": []}]),
    lambda record, *_: record.update(rules={**record["rules"], "max_cube": 1}),
    *(inserted(*kinds.split()) for kinds in ("double", "take", "resign", "concede")),
    *(inserted("double", answer, "take") for answer in ("beaver", "raccoon")),
    inserted("double", "take", "double"),
    inserted("double", "take", dice=[3, 1]),
    inserted("double", "take", notation="=> 32"),
    lambda _, game, at: game["turns"].__setitem__(
        slice(at, at), [turn(p, k) for p, k in [("black", "double"), ("white", "take")] * 2]
    ),
    in_game(score={"black": 2, "white": 0}, crawford=True),
    in_game(score={"black": 1, "white": 1}),
    in_game(automatic_doubles=3),
    in_game(start={"board": {"black": {}, "white": {}}, "turn": "black"}),
    in_result(lambda result: {"winner": other(result["winner"])}),
    in_result(lambda result: {"points": result["points"] + 4}),
    in_record(score={"black": 9, "white": 9}),
    in_record(winner="white"),
    set_up(START, START, [5, 1], "24/19 6/5"),
    set_up(START, START, [3, 1], "8/5* 6/5"),
    set_up({25: 1, 6: 1}, START, [2, 1], "6/3"),
    set_up({24: 1}, {12: 2}, [6, 5], "24/19"),
    set_up({24: 2}, {7: 1, 6: 1}, [6, 5], "24/13"),
    set_up({5: 1, 2: 2}, {1: 2}, [4, 3], "2/off(2)"),
    set_up({9: 1, 2: 2}, {1: 2}, [2, 2], "2/off(2)"),
    lambda record, game, at: record.update(
        games=[
            {"start": position({9: 1}), "turns": [turn("black", "resign") | {"kind": "gammon"}]}
        ],
        rules={},
    ),
]


def test_every_kind_of_fault_survives_an_export_or_is_refused(api):
    rng, seen, written = random.Random(1), set(), set()
    rules = {"variant": "hypergammon"}
    for length in examples((3, 3, None), (3,)):
        sound = play_session(api, rng, length, rules, most_games=3)
        for corrupt in examples(CORRUPTIONS, CORRUPTIONS[::6]):
            record = copy.deepcopy(sound)
            game = rng.choice(record["games"])
            moves = [at for at, each in enumerate(game["turns"]) if each["type"] == "move"]
            corrupt(record, game, rng.choice(moves[2:] or moves))
            codes, refusing = check_survives(api, json.dumps(record))
            seen.update(codes)
            for form in {"table", "mat", "sgf"} - set(refusing):
                text = api.export(api.replay(record)["record"], form)
                assert form not in check_survives(api, text)[1]
                written.update(codes)
    listed = contract()["components"]["schemas"]["Finding"]["properties"]["code"]
    faults = set(listed["x-extensible-enum"]) - WARNINGS - OF_THE_AUDIT - {"resignation_pending"}
    assert seen == faults if IS_THOROUGH else seen < faults
    assert len(written) > examples(0.7, 0.5) * len(seen)


@pytest.mark.parametrize("form", ["table", "mat"])
@pytest.mark.parametrize(
    ("rows", "code"),
    [
        (BLACK_CASHES.replace("1 point", "2 points"), "wrong_points"),
        (BLACK_CASHES.replace(" Wins", right("Wins")), "wrong_winner"),
        (BLACK_CASHES.replace("=> 2", "=> 8"), "wrong_cube_value"),
        ("1) 31: 8/5 6/5\n2) 42: 8/4 6/4", "wrong_player"),
        (OPENED + "2) Resigns  65: 24/13", "game_over"),
    ],
)
def test_a_fault_in_a_file_is_still_there_after_replay_and_export(api, form, rows, code):
    first = api.replay(mat((0, 0, rows)))
    for replay in (first, api.replay(api.export(first["record"], form))):
        assert [each for _, each in findings(replay)] == [code]


def test_a_refusal_names_the_turn(api):
    turns = [turn("black", "move", [3, 1], "8/5 6/5"), turn("white", "double", [2, 1])]
    refusal = api.refused("/v1/records/export", record={"games": [{"turns": turns}]}, format="mat")
    assert refusal["code"] == "unwritable_record"
    assert refusal["errors"][0]["pointer"] == "/record/games/0/turns/1"


@pytest.mark.parametrize("form", ["table", "mat"])
def test_names_are_kept_without_games(api, form):
    record = {"players": {"black": "Ann", "white": "Bo"}, "match_length": 5, "games": []}
    assert api.replay(api.export(record, form))["record"]["players"] == record["players"]


@pytest.mark.parametrize("form", ["table", "mat", "sgf"])
def test_tags_are_kept_whatever_they_hold(api, form):
    tags = {
        "event": 'Open"]\n; [Crawford "Off"]\\',
        "round": "3",
        "date": "2024.05.01",
        "time": "%0A",
    }
    record = api.replay(sample("steps.mat"))["record"]
    text = api.post("/v1/records/export", record=record, format=form, tags=tags)
    assert (api.replay(text)["tags"], api.replay(text)["record"]["rules"]) == (tags, {})
