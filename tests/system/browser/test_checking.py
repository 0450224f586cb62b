"""Checking a record in the playground."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import xg
from tests.support.records import sample, turns

CLEAN = sample("steps.mat")
SKIPPED_ROLL = CLEAN.replace("2) 63:", "2) 64:")
NO_SUCH_CHECKER = CLEAN.replace("21: 6/5 13/11", "21: 6/5 14/12")
TYPO = CLEAN.replace("21: 6/5 13/11", "21: 6/4 13/11")
LINE_OF_CARET = """area => area.selectionStart === area.selectionEnd
    && area.value.split("\\n")[area.value.slice(0, area.selectionStart).split("\\n").length - 1]"""


@pytest.fixture
def site(site):
    site.press("Record")
    return site


def choose(site, finding):
    site[finding].first.click()
    site.settle()


def test_a_finding_leads_to_its_line_and_shows_the_position_before_its_turn(site):
    site.open_file("match.mat", SKIPPED_ROLL)
    assert site["#record-text"].input_value() == SKIPPED_ROLL
    assert site["#lines"].inner_text().split() == [str(number) for number in range(1, 17)]
    choose(site, "#faults button")
    assert site["#record-text"].evaluate(LINE_OF_CARET) == SKIPPED_ROLL.splitlines()[5]
    assert (site.status, site.text("#where")) == (
        "Ann (Black) rolls 6-4: no move",
        "Game 1, turn 3, line 6",
    )
    assert (site.board["black"]["bar"], site.dice_left) == (1, [6, 4])
    assert "Black's numbers" in site.text("#black")
    site.press("Previous turn")
    assert site.status == "Bo Li (White) rolls 5-5: 8/3(2), 6/1*(2)"
    assert (site.board["white"]["8"], site.arrows) == (3, ["8/3", "8/3", "6/1", "6/1"])


def test_a_correction_is_checked_and_keeps_the_place(site):
    site.open_file("match.mat", SKIPPED_ROLL)
    choose(site, "#faults button")
    for key in ("ArrowLeft", "Backspace", "3"):
        site.page.keyboard.press(key)
    expect(site["#record-summary"]).to_contain_text("2 games, 0 faults.")
    assert (site.status, site.text("#where")) == (
        "Ann (Black) rolls 6-3: no move",
        "Game 1, turn 3, line 6",
    )
    expect(site["#record-text"]).to_be_focused()
    assert site.text("#file-name") == "match.mat (edited)"
    assert site.text("#curl").endswith("'@edited-match.mat'")
    assert site.download("Save the text as it stands").decode() == CLEAN


def test_the_corrected_file_can_be_chosen_again(site, tmp_path):
    path = tmp_path / "match.mat"
    for text, summary in ((SKIPPED_ROLL, "1 fault."), (CLEAN, "0 faults.")):
        path.write_text(text)
        site["#record-file"].set_input_files(path)
        expect(site["#record-summary"]).to_contain_text(summary)
        assert site["#record-text"].input_value() == text


def test_a_dropped_file_opens_from_the_game(site):
    site.press("Game")
    files = site.page.evaluate_handle("new DataTransfer()")
    files.evaluate("(files, text) => files.items.add(new File([text], 'a.mat'))", CLEAN)
    site["#board"].dispatch_event("drop", {"dataTransfer": files})
    expect(site["#file-name"]).to_have_text("a.mat")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
def test_names_survive_a_files_encoding(site, encoding):
    text = CLEAN.replace("Ann", "Zoë")
    site.open_file("match.mat", text.replace("\n", "\r\n").encode(encoding))
    assert site["#record-text"].input_value() == text
    assert "Zoë (Black)" in site.text("#black")


def test_a_file_that_cannot_be_read_replaces_the_one_before(site):
    site.open_file("good.mat", CLEAN)
    site.open_file("bad.mat", CLEAN.replace("Takes", "Hmm"))
    assert (site.status, site["#board"].count()) == ("This record cannot be read", 0)
    assert site.text("#lines .current") == "13"


def test_a_binary_file_opens_and_downloads_in_each_format(site, api):
    clean = api.replay(CLEAN)
    site.open_file("match.xg", xg.as_xg(clean["record"]))
    site.reload()
    assert site.text("#record-summary").startswith("Ann 4, Bo Li 1. Unfinished 5-point match.")
    for label in (".mat", "SGF", "Table", "JSON"):
        saved = site.download(label)
        replay = api.replay(json.loads(saved)["record"] if label == "JSON" else saved)
        assert turns(replay, game=1) == turns(clean, game=1)
    site.open_file("saved.json", saved)
    assert site.text("#record-summary").endswith("2 games, 0 faults.")
    site.open_file("match.xg", xg.as_xg(clean["record"]))
    site.press("Edit it as text")
    assert "5 point match" in site["#record-text"].input_value()


def test_an_unknown_board_is_said_to_be_unknown(site):
    site.open_file("match.mat", NO_SUCH_CHECKER)
    choose(site, "#faults button")
    assert set(site.arrows) == {"14/12", "6/5"}
    site.press("Next turn")
    expect(site["#unknown"]).to_be_visible()
    assert (site["#board svg"].count(), site.button("Explore").is_enabled()) == (0, False)


def test_a_jump_to_a_game_shows_its_start_score_and_result(site):
    site.open_file("match.mat", CLEAN)
    site.press("Next turn")
    site["#games"].select_option(index=1)
    site.settle()
    assert site.board["white"] == {"24": 2, "13": 5, "8": 3, "6": 5}
    assert (site.text("#white .name"), site.text("#white .score")) == ("Bo Li (White)", "1 of 5")
    assert site.text("#games :checked") == "Game 2 at 0-1: Black wins 4"
    site["#turns button"].nth(3).click()
    site.settle()
    site.press("Previous turn", "Previous turn", "Previous turn", "Previous turn")
    assert (site.status, site.text("#where")) == (
        "Bo Li (White) wins 1 point by a pass",
        "Game 1, end",
    )
    assert (site["#games"].input_value(), site.text("#turns [aria-current]")) == ("0", site.status)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (CLEAN.replace("Bo Li : 1", "Bo Li : 2"), "Bo Li : 2"),
        (CLEAN.replace("Wins 1 point", "Wins 3 points"), "Wins 3 points"),
        ("The club final\n" + CLEAN, "The club final"),
    ],
)
def test_a_finding_about_a_score_or_the_header_leads_to_its_own_line(site, text, line):
    site.open_file("match.mat", text)
    choose(site, ".findings button")
    assert line in site["#record-text"].evaluate(LINE_OF_CARET)


def test_consequences_are_set_apart(site):
    site.open_file("match.mat", TYPO)
    assert site["#faults li"].count() == 1
    assert site.text("#consequences li:first-child").startswith("Line 12")


def test_exploring_is_marked_and_has_a_way_back(site):
    site.open_file("match.mat", CLEAN)
    site.press("Next turn", "Explore")
    site.enter("#notation", "13/3(2)")
    site.reload()
    assert site.text("#origin").startswith("Exploring from game 1, turn 2.")
    site.press("Back to the record")
    assert site.status == "Bo Li (White) rolls 5-5: 8/3(2), 6/1*(2)"


def test_the_record_survives_a_reload_and_a_visit_to_the_reference(site):
    site.open_file("match.mat", SKIPPED_ROLL)
    choose(site, "#faults button")
    site.reload()
    assert site.status == "Ann (Black) rolls 6-4: no move"
    for link in ("API", "Back to the playground"):
        site.page.get_by_role("link", name=link).click()
    expect(site["#status"]).to_have_text("Ann (Black) rolls 6-4: no move")
    assert site["#record-text"].input_value() == SKIPPED_ROLL


def test_a_player_named_script_stays_text(site):
    name = "<script>alert(1)</script>"
    site["#record-text"].fill(SKIPPED_ROLL.replace("Ann", name))
    expect(site["#record-summary"]).to_contain_text(f"{name} 4, Bo Li 1.")
    assert site.text("#turns .fault") == f"3 {name} rolls 6-4: no move \u2717"
    assert site["main script"].count() == 0


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("Первый игрок", CLEAN.replace("Ann", "Первый игрок").encode("cp1251")),
        ("代表", "(;GM[6]CA[Shift_JIS]PW[代表]PB[技能];W[31hefe])".encode("cp932")),
    ],
    ids=["guessed", "declared"],
)
def test_a_file_is_shown_as_the_service_read_it_and_so_is_its_correction(site, api, name, data):
    site.open_file("match", data)
    site.reload()
    assert name in site["#record-text"].input_value()
    assert ("does not say its encoding" in site.text("#file")) == (name != "代表")
    site["#record-text"].press("Control+End")
    site.page.keyboard.press("Enter")
    expect(site["#record-summary"]).to_contain_text(name)
    saved = site.download("Save the text as it stands")
    assert api.replay(saved)["record"]["players"]["black"] == name


def test_a_guess_at_the_encoding_stays_in_view_until_another_is_chosen(site):
    site.open_file("match.mat", CLEAN.replace("Ann", "Zoë").encode("mac_roman"))
    site["#record-text"].press("Control+End")
    site.page.keyboard.press("Enter")
    site.reload()
    assert "does not say its encoding" in site.text("#encoding")
    assert "Zoë" not in site["#record-text"].input_value()
    site["#charset"].select_option("macintosh")
    expect(site["#record-summary"]).to_contain_text("Zoë")
    assert "Zoë" in site["#record-text"].input_value()
    assert "does not say" not in site.text("#encoding")
    site.answers.append(True)
    site.open_file("other.mat", CLEAN.replace("Ann", "Zoë").encode("mac_roman"))
    site["#charset"].select_option("macintosh")
    expect(site["#curl"]).to_contain_text("charset=macintosh")
