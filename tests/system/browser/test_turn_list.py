"""Stepping through the turns of a game or a record. The game opens with 3-1 for Black."""

import pytest
from playwright.sync_api import expect

from tests.support.records import sample, turns

SIDE = {"24": 2, "13": 5, "8": 3, "6": 5}
ROWS = ["1 Black rolls 3-1: 8/5, 6/5", "2 White doubles", "3 Black takes"]


@pytest.fixture
def played(site):
    site.enter("#notation", "8/5 6/5")
    site.press("Double", "Take")
    site.enter("#dice", "42")
    site.click("white", 8, 4)
    return site


def choose(site, index):
    site["#turns button"].nth(index).click()
    site.settle()


def keys(site, *names):
    for name in names:
        site.page.keyboard.press(name)
        site.settle()


def test_a_row_shows_the_moment_before_its_turn(played):
    assert played.turns == [*ROWS, "Now"]
    choose(played, 0)
    assert (played.board["black"], played.arrows) == (SIDE, ["8/5", "6/5"])
    choose(played, 2)
    assert played.status == "Black to answer the double"


def test_the_arrow_keys_go_there_and_back_and_lose_nothing(played):
    now = played.game()
    keys(played, *["ArrowLeft"] * 4)
    assert played.status == "Black to play 3-1"
    played.reload()
    choose(played, 1)
    keys(played, "ArrowDown", "ArrowRight", "ArrowRight")
    assert played.game() == now
    expect(played["#turns button"].last).to_be_focused()


def test_the_arrow_keys_stay_in_a_move_that_is_typed(played):
    played["#notation"].fill("6/4")
    keys(played, "ArrowLeft")
    assert played.status == "White to play 2"


def test_an_earlier_turn_changes_only_on_request(played):
    choose(played, 0)
    played.click("black", 24)
    assert played.message.startswith("This is an earlier turn.")
    played.press("Play from here")
    played.enter("#notation", "24/20")
    assert played.turns == ["1 Black rolls 3-1: 24/20", "Now"]


def test_the_whole_game_is_saved_from_an_earlier_turn(played, api):
    choose(played, 0)
    replay = api.replay(played.download("JSON"))
    assert (len(turns(replay)), replay["dice"]) == (3, [4, 2])


def test_the_list_runs_through_the_games_of_a_match(site):
    site.load("XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:5:6")
    site.press("Double", "Pass", "Next game")
    assert site.turns[1:] == ["2 White passes", "Black wins 1 point by a pass", "Now"]
    choose(site, 2)
    assert site.status == "Black wins 1 point by a pass"


def test_undo_stops_at_the_start_of_a_new_match(played):
    played.new_game(length="5")
    expect(played.button("Undo")).to_be_disabled()
    assert played.turns == ["Now"]
    played.back()
    assert played.turns == [*ROWS, "Now"]


def test_a_record_has_the_same_list(site):
    site.press("Record")
    site.open_file("match.mat", sample("steps.mat"))
    choose(site, 1)
    keys(site, "ArrowDown", "ArrowRight", "ArrowLeft")
    assert site.text("#turns [aria-current]") == "3 Ann rolls 6-3: no move"
