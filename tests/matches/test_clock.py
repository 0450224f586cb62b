"""A reserve of a minute and a delay of ten seconds, worked out by hand."""

from datetime import UTC, datetime

import pytest

import bgrules
from bgrules.matches.clock import Clock
from tests.support.boards import other
from tests.support.matches import KEY, NOON, Table, at_the_winning_roll, time_at

CLOCK = {"reserve": 60, "delay": 10}


@pytest.fixture
def table(api):
    """Black opens."""
    return Table(api=api, clock=CLOCK).ready()


def shows(table, black, white, deadline):
    times = {"black": black, "white": white, "deadline": time_at(deadline)}
    return table.view["clock"] == times | {"paused": False}


def test_it_starts_with_the_first_opening_roll(api):
    table = Table(api=api, clock=CLOCK)
    assert table.send("ready", after=500)["clock"] == {
        "black": 60,
        "white": 60,
        "deadline": None,
        "paused": False,
    }
    table.send("ready", after=500)
    assert shows(table, 60, 60, 1070)


@pytest.mark.parametrize(("seconds", "left"), [(9, 60), (10, 60), (12.5, 57.5), (69.999, 0.001)])
def test_what_passes_the_delay_comes_out_of_the_reserve(table, seconds, left):
    table.move(after=seconds)
    assert shows(table, left, 60, seconds + 70)


def test_a_roll_and_its_move_share_one_delay(table):
    table.move()
    table.send("roll", after=6)
    assert shows(table, 60, 60, 70)
    table.move(after=6)
    assert shows(table, 60, 58, 82)


def test_a_double_its_answer_and_the_move_each_have_a_delay(table):
    table.move()
    table.send("double", after=9)
    table.send("take", after=9)
    assert shows(table, 60, 60, 88)


def test_an_offer_stops_the_offerers_clock_and_earns_no_new_delay(table):
    table.send("offer_resignation", kind="single", after=7)
    assert shows(table, 60, 60, 77)
    table.send("reject_resignation", after=25)
    assert shows(table, 60, 45, 32 + 3 + 60)


def test_it_runs_between_games(table):
    table.send("concede", "white", scope="game", after=15)
    assert shows(table, 55, 60, 80)
    table.send("ready", after=20)
    assert shows(table, 45, 60, 105)


def test_time_that_runs_backwards_is_none(table):
    table.move(after=20)
    table.move(after=-100)
    assert shows(table, 50, 60, 80)


def test_a_view_shows_the_reserve_of_its_moment_and_changes_no_state(table):
    state = table.state
    table.look(after=30)
    assert (shows(table, 40, 60, 70), table.state) == (True, state)


@pytest.mark.parametrize("call", ["view", "move", "stale", "unreadable", "concession"])
def test_at_the_deadline_any_call_finds_the_match_lost(table, call):
    table.seconds, board, number = 70, table.view["board"], table.view["number"]
    view = {
        "view": table.look,
        "move": table.move,
        "stale": lambda: table.send("roll", number=0),
        "unreadable": lambda: table.send("move", move="what"),
        "concession": lambda: table.send("concede", "white"),
    }[call]()
    assert (view["winner"], view["board"], view["number"]) == ("white", board, number + 1)
    assert (view["last"]["player"], view["last"]["cause"]) == ("black", "time")
    assert view["clock"] == {"black": 0, "white": 60, "deadline": None, "paused": False}
    assert table.look(after=1000) == view


@pytest.mark.parametrize("loser", ["black", "white"])
def test_a_loss_on_time_between_two_games_is_in_the_record(table, loser):
    table.send("concede", scope="game")
    if loser == "white":
        table.send("ready")
    view, replayed = table.look(after=70), bgrules.replay(table.record())
    assert (view["winner"], view["position"]["ended"]["cause"]) == (other(loser), "time")
    assert (replayed.valid, replayed.score._asdict()) == (True, view["score"])


def test_for_money_a_loss_on_time_costs_the_game_in_play_and_ends_the_session(api):
    view = Table(None, api=api, clock=CLOCK).ready().look(after=70)
    assert (view["awaiting"], view["score"]) == (None, {"black": 0, "white": 3})


def test_a_delay_alone_is_a_limit_for_each_turn(api):
    assert shows(Table(api=api, clock={"reserve": 0, "delay": 30}).ready(), 0, 0, 30)


def test_an_offset_and_lower_case_are_read(api, table):
    view = api.post("/v1/matches/view", key=KEY, state=table.state, at="2026-05-01t14:00:20+02:00")
    assert view["view"]["clock"]["black"] == 50
    assert bgrules.view_match(KEY, table.state, at=NOON).view["clock"]["black"] == 60


def test_the_time_is_by_default_the_services_own(api):
    state, before = api.post("/v1/matches", key=KEY, clock=CLOCK)["state"], datetime.now(UTC)
    message = {"number": 0, "action": {"type": "ready"}}
    state = api.post("/v1/matches/actions", key=KEY, state=state, player="black", message=message)[
        "state"
    ]
    view = bgrules.apply_message(KEY, state, "white", message | {"number": 1}).view
    start = datetime.fromisoformat(view["clock"]["deadline"]).timestamp() - 70
    assert before.timestamp() - 0.01 <= start <= datetime.now(UTC).timestamp() + 0.01


@pytest.mark.parametrize("at", ["0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59"])
def test_the_first_and_last_times_are_times_too(api, at):
    answer = api.post("/v1/matches", key=KEY, clock=CLOCK, at=at)
    for number, player in enumerate(["black", "white"]):
        message = {"number": number, "action": {"type": "ready"}}
        request = {"state": answer["state"], "player": player, "message": message}
        answer = api.post("/v1/matches/actions", key=KEY, at=at, **request)
    assert answer["view"]["clock"]["deadline"][:4] == at[:4]


def test_a_delay_that_is_used_up_leaves_not_a_millisecond():
    clock = Clock.of_seconds(60, 10, 0, enforced=True).run("black", until=15_000)
    assert clock.deadline("black") == 70_000


def test_it_starts_at_the_opening_rolls_time_even_if_the_calls_before_were_later(api):
    table = Table(api=api, clock=CLOCK)
    table.send("ready", after=5000)
    table.send("ready", after=-5000)
    table.move(after=30)
    assert shows(table, 40, 60, 100)


def test_the_increment_follows_a_move_and_nothing_else(api):
    table = Table(api=api, clock=CLOCK | {"increment": 5}).ready()
    table.move(after=12)
    assert shows(table, 63, 60, 82)
    table.send("double")
    table.send("take")
    assert shows(table, 63, 60, 82)


def test_no_increment_takes_a_reserve_past_the_highest(api):
    table = Table(api=api, clock={"reserve": 10**8, "increment": 10**8}).ready()
    table.move()
    assert table.look()["clock"]["black"] == 10**8


def test_a_clock_that_is_not_enforced_stays_at_0_and_play_goes_on(api):
    table = Table(api=api, clock=CLOCK | {"enforced": False}).ready()
    assert (table.look(after=500)["stream"], shows(table, 0, 60, 70)) == (None, True)
    table.move()
    assert shows(table, 0, 60, 570)


@pytest.mark.parametrize("at", ["2026-05-01T12:00:60Z", "2026-05-01t14:00:60.000+02:00"])
def test_a_leap_second_is_the_next_minutes_first(api, table, at):
    view = api.post("/v1/matches/view", key=KEY, state=table.state, at=at)["view"]
    assert view["clock"]["black"] == 10


@pytest.mark.parametrize(
    ("at", "lack"),
    [
        ("2026-05-01T18:30Z", "with seconds"),
        ("2026-05-01 18:30:00Z", '"T"'),
        ("2026-05-01T18:30:00+00", "offset with minutes"),
    ],
)
def test_a_time_in_another_form_is_told_what_it_lacks(api, at, lack):
    assert lack in api.refused("/v1/matches", 400, key=KEY, at=at)["detail"]


def by_a_pass(table):
    table.move()
    table.send("double", after=8)
    table.send("pass", after=8)


def by_a_resignation(table):
    table.send("offer_resignation", kind="single", after=8)
    table.send("accept_resignation", after=8)


def by_the_last_checker(table):
    table.state = at_the_winning_roll(1, clock=CLOCK).state
    table.look()
    table.move(after=8)


def by_a_concession(table):
    table.send("concede", scope="game", after=8)


def by_a_forfeit(table):
    table.rule("forfeit", player="black", cause="absence", scope="game", after=8)


@pytest.mark.parametrize(
    "end", [by_a_pass, by_a_resignation, by_the_last_checker, by_a_concession, by_a_forfeit]
)
def test_however_a_game_ends_each_ready_and_the_next_move_have_a_whole_delay(table, end):
    end(table)
    for _ in ("black", "white"):
        assert shows(table, 60, 60, table.seconds + 70)
        table.send("ready", after=8)
    assert shows(table, 60, 60, table.seconds + 70)


def test_a_beaver_a_raccoon_and_its_answer_each_have_a_delay(api):
    table = Table(None, api=api, clock=CLOCK, rules={"beavers": 2}).ready()
    table.move()
    for action in ("double", "beaver", "raccoon", "take"):
        table.send(action, after=9)
        assert shows(table, 60, 60, table.seconds + 70)


def test_an_offer_during_a_double_earns_no_new_delay_either(table):
    table.move()
    table.send("double")
    table.send("offer_resignation", kind="single", after=7)
    table.send("reject_resignation", after=9)
    assert shows(table, 60, 60, 16 + 3 + 60)


def test_by_default_there_is_no_delay_and_no_increment_and_the_deadline_counts(api):
    table = Table(api=api, clock={"reserve": 60}).ready()
    table.move(after=1)
    assert shows(table, 59, 60, 61)
    assert table.look(after=60)["winner"] == "black"


def test_without_a_clock_nobody_runs_out_of_time(api):
    view = Table(api=api).ready().look(after=10**8)
    assert (view["clock"], view["awaiting"]["actions"]) == (None, ["move"])


def test_for_money_a_loss_on_time_between_two_games_costs_nothing(api):
    table = Table(None, api=api, clock=CLOCK).ready()
    score = table.send("concede", scope="game")["score"]
    view = table.look(after=70)
    assert (view["awaiting"], view["score"], view["last"]["cause"]) == (None, score, "time")


def test_with_the_same_time_the_same_action_has_the_same_answer(table):
    table.seconds = 15
    offer = {"type": "offer_resignation", "kind": "single"}
    assert table.answer_to(**offer) == table.answer_to(**offer)


def test_a_clock_needs_a_reserve_or_a_delay(api):
    assert api.refused("/v1/matches", key=KEY, clock={"reserve": 0})["code"] == "invalid_clock"
