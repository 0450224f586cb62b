"""Whole matches and money sessions under every option, with players who try everything, and
an app that rules at any moment."""

import random
from unittest import mock

import pytest

import bgrules
from bgrules.documents.sealed_state import unseal
from bgrules.rules import dice_stream
from bgrules.rules.options import MONEY_ONLY, OPTIONS
from tests.support.effort import examples
from tests.support.frames import App
from tests.support.matches import HYPER, KEY, Table, decide

PLAYERS, KINDS = ("black", "white"), ("single", "gammon", "backgammon")
BARE = ["ready", "leave", "roll", "double", "take", "pass", "beaver", "raccoon"]
TRIES = [
    *({"type": name} for name in (*BARE, "accept_resignation", "reject_resignation")),
    *({"type": "offer_resignation", "kind": kind} for kind in KINDS),
    *({"type": "move", "move": move} for move in ("0", "24/18", "24/23 23/21", "6/off")),
    {"type": "ready", "salt": "mine"},
    {"type": "abort"},
    {"type": "concede", "scope": "game"},
    {"type": "concede", "scope": "game", "kind": "single"},
    {"type": "concede", "cause": "time"},
]


RULINGS = [
    *[{"type": "pause"}, {"type": "resume"}, {"type": "resume"}] * 2,
    *(
        {"type": "set_time", "player": it, "reserve": left}
        for it in PLAYERS
        for left in (7.25, 900)
    ),
    *({"type": "forfeit", "player": it, "cause": "time", "scope": "game"} for it in PLAYERS),
    {"type": "forfeit", "player": "black", "cause": "choice", "scope": "game", "kind": "single"},
    {"type": "forfeit", "player": "white", "cause": "absence"},
    {"type": "abort"},
]


def new_table(seed, api=None, *, has_a_say=False):
    """The seed's lowest bits choose a match or money, a frame and a clock."""
    rng, length = random.Random(seed), seed % 2 and seed % 7 + 1
    rules = {name: rng.choice(values[:3]) for name, values in OPTIONS.items()}
    rules["max_cube"] = rng.choice([1, 2, 8, 64, 4096])
    settings = {"rules": {k: v for k, v in rules.items() if not (length and k in MONEY_ONLY)}}
    if seed & 2:
        tray = rng.choice([None, {"black": 99, "white": 99}])
        settings["frame"] = App(rng.choice(PLAYERS), rng.randrange(2), tray, tray).frame
    if seed & 4:
        settings["clock"] = {"reserve": rng.choice([20, 200, 2000]), "delay": rng.randrange(3)}
        if has_a_say:
            settings["clock"] |= {"increment": rng.choice([0, 2]), "enforced": rng.random() < 0.7}
    if has_a_say and rng.random() < 0.5:
        score = [rng.randrange(length or 9) for _ in PLAYERS]
        settings["score"] = dict(zip(PLAYERS, score, strict=True))
        if rules["crawford"] and min(score) < max(score) == length - 1:
            settings["crawford"] = rng.random() < 0.5
    return Table(length or None, api=api, seed=seed, **settings), rng


class Timekeeper:
    """The manual's clock, kept apart from the service's: what has passed is someone's, or free."""

    def __init__(self, reserve, delay, increment, enforced):
        self.delay, self.increment, self.is_enforced = delay, increment, enforced
        self.reserve, self.free = dict.fromkeys(PLAYERS, reserve), dict.fromkeys(PLAYERS, delay)
        self.is_paused = False

    def spend(self, view, seconds):
        """Whether the awaited player has lost on time."""
        if not view["position"] or self.is_paused:
            return False
        player = view["awaiting"]["player"]
        over = seconds - self.free[player]
        self.free[player], left = max(-over, 0), self.reserve[player] - max(over, 0)
        self.reserve[player] = max(left, 0)
        return self.is_enforced and over >= 0 and left <= 0

    def note(self, what, before, after):
        if what["type"] in ("pause", "resume"):
            self.is_paused = what["type"] == "pause"
        elif what["type"] == "set_time":
            self.reserve[what["player"]] = what["reserve"]
        elif what["type"] == "move":
            self.reserve[before["awaiting"]["player"]] += self.increment
        is_action = after["number"] > before["number"]
        if is_action and after["awaiting"] and what["type"] not in ("roll", "reject_resignation"):
            self.free[after["awaiting"]["player"]] = self.delay
        assert {player: after["clock"][player] for player in PLAYERS} == self.reserve
        assert after["clock"]["paused"] == self.is_paused


def unrolled_dice_changed(state, view):
    """Every roll is another one, from the first that nobody has seen."""
    real, due = dice_stream.rolls_of, unseal(KEY, state).index
    first_unseen = due + bool(view["dice"])

    def rolls_of(stream):
        for index, (high, low) in enumerate(real(stream), stream.index):
            yield (high, low) if index < first_unseen else (high % 6 + 1, low % 6 + 1)

    return mock.patch.object(dice_stream, "rolls_of", rolls_of)


def try_everything(table):
    view = table.view
    tries = [{"player": player, **action} for player in PLAYERS for action in TRIES]
    answers = [table.answer_to(**each) for each in tries]
    with unrolled_dice_changed(table.state, view):
        twins = [table.answer_to(**each) for each in tries]
    for tried, answer, twin in zip(tries, answers, twins, strict=True):
        after = answer.get("view")
        if not (after and after["dice"] and (after["last"]["type"] == "move" or not view["dice"])):
            assert answer == twin, tried
        is_awaited = tried["player"] == table.awaited
        if tried["type"] == "offer_resignation":
            assert bool(after) == (is_awaited and tried["kind"] in view["awaiting"]["can_offer"])
        elif tried["type"] != "concede":
            is_open = is_awaited and tried["type"] in view["awaiting"]["actions"]
            assert bool(after) == is_open if len(tried) == 2 else is_open or not after
        elif after:
            assert after["result"]["winner"] != tried["player"]
        assert not after or (after["stream"] is None) == bool(after["awaiting"])


def check_the_record(table):
    record = table.record()
    stream = bgrules.Stream(**record["stream"])
    assert stream.commitment == table.view["commitment"]
    forms = ("mat", "table", "sgf") if record["record"]["games"] else ("mat", "table")
    for source in (record, *map(table.record, forms)):
        replayed = bgrules.replay(source, stream=stream)
        assert (replayed.faults, replayed.winner) == ((), table.view["winner"])
        assert replayed.score._asdict() == table.view["score"]
        assert replayed.audit.verdict == "consistent"


@pytest.mark.parametrize("seed", range(examples(400, 32)))
def test_under_rulings_time_adds_up_and_no_seed_shows_before_the_end(api, seed):
    table, rng = new_table(
        seed | 4 * (seed % 3 > 0), api if seed % 5 == 0 else None, has_a_say=True
    )
    secret, settings = unseal(KEY, table.state).stream.seed, table.settings.get("clock")
    keeper = settings and Timekeeper(**settings)
    while table.awaited:
        before, seconds = table.view, rng.choice([0, 0.25, 1, 2.5, 4, 30])
        assert secret not in f"{before}{table.state}{table.record()}"
        if rng.random() < 0.15:
            what, is_ruling = rng.choice(RULINGS), True
        else:
            what, is_ruling = decide(before, rng, eagerness=0.15), False
        table.seconds += seconds
        answer = (table.answer_to_ruling if is_ruling else table.answer_to)(**what)
        if "code" in answer:
            is_of_the_clock = what["type"] in ("pause", "resume", "set_time")
            assert answer["code"] == ("no_clock" if is_of_the_clock else "between_games")
            assert not keeper if is_of_the_clock else not before["position"] or before["result"]
            table.seconds -= seconds
            continue
        after = table.keep(answer)
        adds = not is_ruling or what["type"] in ("forfeit", "abort")
        assert after["number"] == before["number"] + adds
        is_lost = bool(keeper and keeper.spend(before, seconds)) and not is_ruling
        assert is_lost == (not is_ruling and after["last"]["cause"] == "time")
        if keeper:
            keeper.note({"type": "concede"} if is_lost else what, before, after)
    check_the_record(table)


@pytest.mark.parametrize("seed", range(examples(96, 8)))
def test_they_gain_nothing_and_the_record_is_valid(api, seed):
    table, rng = new_table(seed, api if seed % 3 == 0 else None, has_a_say=True)
    kinds_seen = set()
    while table.awaited:
        kind = tuple(table.view["awaiting"]["actions"])
        if kind not in kinds_seen or rng.random() < 0.01:
            try_everything(table)
            kinds_seen.add(kind)
        action, player = decide(table.view, rng, eagerness=0.15), table.awaited
        if "leave" in kind and table.view["result"] and rng.random() < 0.3:
            action = {"type": "leave"}
        elif table.view["position"] and not table.view["result"] and rng.random() < 0.01:
            action = {"type": "concede", "scope": rng.choice(["game", "game", "match"])}
            player = rng.choice(PLAYERS)
        number = table.view["number"]
        table.seconds += rng.choice([-1, 0, 1, 1, 2.5, 4])
        answer = table.answer_to(player=player, **action)
        assert answer == table.answer_to(player=player, **action)
        assert table.keep(answer)["number"] == number + 1
        assert table.refusal(player=player, number=number, **action)[0] == "stale_action"
    check_the_record(table)


@pytest.mark.parametrize("length", [3, None])
@pytest.mark.parametrize("seed", range(examples(8, 1)))
def test_nobody_keeps_a_clocked_match_from_ending_by_offers(length, seed):
    """Both use up every delay, and offer whenever they may, so only a turn can buy time."""
    table, rng = (
        Table(length, seed=seed, rules=HYPER, clock={"reserve": 5, "delay": 10}),
        random.Random(seed),
    )
    table.ready()
    idle = 0
    while table.awaited:
        awaiting = table.view["awaiting"]
        if awaiting["can_offer"]:
            table.send("offer_resignation", kind=awaiting["can_offer"][0], after=rng.randrange(5))
        elif "reject_resignation" in awaiting["actions"]:
            table.send("reject_resignation", after=10)
        else:
            table.send(**decide(table.view, rng, eagerness=0.3), after=rng.randrange(5))
        idle = idle + 1 if "resignation" in table.view["last"]["type"] else 0
        assert idle <= 2 * len(KINDS)
    check_the_record(table)


@pytest.mark.parametrize("seed", range(4, examples(200, 30), 8))
@pytest.mark.parametrize("is_match", [False, True])
def test_nobody_keeps_a_clocked_match_from_ending_by_silence(seed, is_match):
    table, rng = new_table(seed + is_match)
    table.ready()
    for _ in range(rng.randrange(12)):
        if not table.view["result"]:
            table.send(**decide(table.view, rng, eagerness=0.9))
    silent = table.awaited
    view = table.look(after=2003)
    assert view["awaiting"] is None
    assert not silent or (view["last"]["player"], view["last"]["cause"]) == (silent, "time")
    check_the_record(table)
