"""Each ruling of the app, with a reserve of a minute and a delay of ten seconds."""

import pytest

import bgrules
from tests.support.matches import KEY, Table, at_the_winning_roll, time_at

CLOCK = {"reserve": 60, "delay": 10}
GONE = {"player": "black", "cause": "absence"}
RULINGS = [
    {"type": "pause"},
    {"type": "resume"},
    {"type": "set_time", "player": "white", "reserve": 5},
    {"type": "forfeit", "player": "white", "cause": "absence"},
    {"type": "abort"},
]


@pytest.fixture
def table(api):
    """Black opens."""
    return Table(api=api, clock=CLOCK).ready()


def clock_of(view):
    return tuple(view["clock"][name] for name in ("black", "white", "deadline", "paused"))


def refusal(table, **ruling):
    answer = table.answer_to_ruling(**ruling)
    return answer.get("code"), answer.get("pointer")


def test_a_pause_costs_nothing_and_has_no_deadline(table):
    assert clock_of(table.rule("pause", after=25)) == (45, 60, None, True)
    assert clock_of(table.look(after=1000)) == (45, 60, None, True)
    assert clock_of(table.rule("resume", after=1000)) == (45, 60, time_at(2070), False)


def test_a_pause_keeps_what_is_left_of_the_delay(table):
    table.rule("pause", after=4)
    assert table.rule("resume", after=96)["clock"]["deadline"] == time_at(166)


def test_play_goes_on_in_a_pause(table):
    table.rule("pause")
    assert clock_of(table.move(after=500)) == (60, 60, None, True)
    assert table.rule("resume", after=500)["clock"]["deadline"] == time_at(1070)


def test_a_match_that_is_paused_before_its_first_game_starts_paused(api):
    table = Table(api=api, clock=CLOCK)
    table.rule("pause")
    assert clock_of(table.ready().look(after=500)) == (60, 60, None, True)


@pytest.mark.parametrize("ruling", RULINGS[:3], ids=lambda it: it["type"])
def test_a_ruling_on_the_clock_may_be_repeated_and_spoils_no_message(table, ruling):
    before, once = table.view, table.rule(**ruling)
    state = table.state
    assert once | {"clock": 0} == before | {"clock": 0}
    table.rule(**ruling, after=3)
    assert (table.state, table.move()["number"]) == (state, before["number"] + 1)


def test_set_time_is_as_of_its_moment_and_takes_a_fraction(table):
    view = table.rule("set_time", player="black", reserve=12.345, after=30)
    assert clock_of(view) == (12.345, 60, time_at(42.345), False)


def test_set_time_leaves_the_other_players_clock_alone(table):
    view = table.rule("set_time", player="white", reserve=0, after=100)
    assert clock_of(view) == (0, 0, time_at(70), False)


@pytest.mark.parametrize("ruling", RULINGS, ids=lambda it: it["type"])
def test_no_ruling_causes_a_loss_on_time(table, ruling):
    view = table.rule(**ruling, after=5000)
    assert view["winner"] != "white"
    assert bool(view["stream"]) == (ruling["type"] in ("forfeit", "abort"))


def test_time_is_given_back_after_an_outage(table):
    table.rule("set_time", player="black", reserve=60, after=5000)
    assert clock_of(table.move(after=5))[:2] == (55, 60)


@pytest.mark.parametrize("cause", ["time", "absence", "choice"])
def test_a_forfeit_is_a_concession_of_the_match(table, cause):
    number, view = table.view["number"], table.rule("forfeit", player="black", cause=cause)
    assert (view["winner"], view["score"]["white"], view["number"]) == ("white", 5, number + 1)
    assert [view["last"][it] for it in ("player", "type", "cause")] == ["black", "concede", cause]
    assert table.record()["record"]["games"][0]["turns"][-1]["cause"] == cause


def test_a_player_who_never_comes_is_forfeited(api):
    table = Table(api=api)
    assert (
        table.rule("forfeit", **GONE)["winner"] == bgrules.replay(table.record()).winner == "white"
    )


@pytest.mark.parametrize(("kind", "points"), [({}, 3), ({"kind": "single"}, 1)])
def test_a_forfeit_of_one_game_costs_the_most_or_a_lower_kind(table, kind, points):
    view = table.rule("forfeit", **GONE, scope="game", **kind, after=15)
    assert (view["score"]["white"], view["awaiting"]["actions"]) == (points, ["ready"])
    assert (view["stream"], clock_of(view)) == (None, (55, 60, time_at(80), False))


def test_a_forfeit_ends_a_money_session(api):
    view = Table(None, api=api).ready().rule("forfeit", **GONE, kind="gammon")
    assert (view["awaiting"], view["winner"], view["score"]["white"]) == (None, None, 2)


def test_a_forfeit_costs_no_more_than_could_be_lost():
    table = at_the_winning_roll(0)
    ruling = {"player": table.awaited, "cause": "time", "scope": "game", "kind": "gammon"}
    assert refusal(table, type="forfeit", **ruling) == ("resignation_too_high", "/ruling/kind")


@pytest.mark.parametrize("messages", range(6))
def test_an_abort_ends_it_all_and_the_game_in_play_counts_for_nobody(api, messages):
    table = Table(api=api, score={"black": 1, "white": 0})
    steps = [table.ready, table.move, *(lambda it=it: table.send(it) for it in ("double", "pass"))]
    for step in [*steps, table.ready][:messages]:
        step()
    before, view = table.view, table.rule("abort")
    assert (view["awaiting"], view["winner"], view["last"], view["next"]) == (None,) * 4
    assert (view["score"], view["number"]) == (before["score"], before["number"] + 1)
    assert (before["aborted"], table.look()["aborted"]) == (False, True)
    replay = api.post("/v1/records/replay", **table.record())
    assert (replay["faults"], replay["record"]["score"]) == ([], view["score"])


@pytest.mark.parametrize("ruling", RULINGS[:3], ids=lambda it: it["type"])
def test_a_ruling_on_a_clock_that_is_not_there_is_refused(api, ruling):
    assert refusal(Table(api=api).ready(), **ruling) == ("no_clock", "/ruling/type")


@pytest.mark.parametrize("ruling", RULINGS, ids=lambda it: it["type"])
def test_a_ruling_is_refused_when_stale_after_the_end_and_as_a_message(table, ruling):
    assert refusal(table, **ruling, number=1) == ("stale_action", "/number")
    assert refusal(table, **ruling, number=3) == ("stale_action", "/number")
    for message in ({"action": ruling}, {"ruling": ruling}):
        sent = {"state": table.state, "player": "black", "message": {"number": 2, **message}}
        answer = table.ask("/actions", None, **sent)
        assert (answer["code"], answer["pointer"][:15]) == ("invalid_request", "/message/action")
    table.send("concede")
    assert refusal(table, **ruling) == ("match_over", "/ruling")


@pytest.mark.parametrize(
    ("ruling", "code", "field"),
    [
        ({"type": "forfeit", **GONE, "scope": "game"}, "between_games", "scope"),
        ({"type": "forfeit", "player": "black"}, "invalid_request", "cause"),
        ({"type": "ready"}, "invalid_request", "type"),
        *(
            ({"type": "set_time", "player": "black", "reserve": it}, "invalid_request", "reserve")
            for it in (-0.001, 10**8 + 0.001, 10**400, float("nan"), "60", True)
        ),
    ],
    ids=lambda it: str(it)[-30:],
)
def test_a_bad_ruling_names_its_field(ruling, code, field):
    assert refusal(Table(clock=CLOCK), **ruling) == (code, f"/ruling/{field}")


def test_the_library_rules_as_the_service_does(table):
    called = bgrules.apply_ruling(KEY, table.state, 2, {"type": "pause"}, at=time_at(20))
    assert (table.rule("pause", after=20), table.state) == (called.view, called.state)
