"""What the Record tab says of a record's dice and faults, and where it says it."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.matches import HYPER, SALTS, Table, proven_match
from tests.support.records import OPENED, mat


@pytest.fixture(scope="module")
def honest(api):
    table, receipt = proven_match(0, 3, api=api, rules=HYPER)
    return table.record(), receipt


def opened(site, body):
    site.press("Record")
    site.open_file("match.json", json.dumps(body))


def verdict(site):
    return site.text("#audit").partition(".")[0]


def test_a_match_goes_to_each_verdict(site, honest):
    body, receipt = honest
    opened(site, body)
    assert verdict(site) == "Consistent"
    site["#receipt"].fill(f" {receipt} ")
    site.enter("#salt", SALTS["white"])
    site.reload()
    assert (verdict(site), site["#faults"].count()) == ("Proven", 0)
    site.enter("#salt", "another")
    assert (verdict(site), site["#faults li"].count()) == ("Failed", 1)


def test_a_record_without_a_stream_says_that_its_dice_were_not_checked(site, honest):
    opened(site, {"record": honest[0]["record"]})
    assert verdict(site) == "The dice were not checked"


def test_a_proof_inside_the_file_is_not_the_players(site, honest):
    body, receipt = honest
    opened(site, body | {"proof": {"receipt": receipt, "salt": SALTS["black"]}})
    assert verdict(site) == "Consistent"


def test_the_json_download_keeps_the_stream_and_so_the_faults(site, honest):
    opened(site, honest[0] | {"stream": {"seed": "another"}})
    summary = site.text("#record-summary")
    site.open_file("again.json", site.download("JSON"))
    assert (site.text("#record-summary"), verdict(site)) == (summary, "Failed")


def test_a_loss_on_time_is_called_so(site):
    table = Table(clock={"reserve": 5}, players={"black": "Bo", "white": "Ann"}).ready()
    table.look(after=5)
    opened(site, table.record())
    assert site.status == "Bo (Black) loses on time"
    site.press("Next turn")
    assert site.status == "Ann (White) wins 5 points on time and the match: Bo 0, Ann 5"


def test_corrections_outlast_another_encoding(site):
    text = mat((0, 0, OPENED.replace("6/5", "6/4"))).replace("Ann", "\u0418\u0432\u0430\u043d")
    site.press("Record")
    site.open_file("match.mat", text.encode("koi8-r"))
    site["#charset"].select_option("windows-1252")
    site.settle()
    editor = site["#record-text"]
    editor.evaluate("it => (it.focus(), it.selectionStart = it.value.indexOf('6/4'))")
    editor.evaluate("it => (it.selectionEnd = it.selectionStart + 3)")
    site.page.keyboard.insert_text("6/5")
    site.download("Save the text as it stands")
    site["#charset"].select_option("koi8-r")
    expect(editor).to_have_value(text.replace("6/4", "6/5", 1))
    expect(site["#record-summary"]).to_contain_text("0 faults")


WRONG = "1) 31: 8/5 6/5  42: 8/4 6/5\n2) Doubles => 2  Drops\n Wins 1 point"
FAULTY = mat(*((games, 0, WRONG) for games in range(17)), length=17, header="; [Crawford Off]\n")
FAULTY = FAULTY.replace("Ann", "Annabel Featherstonehaugh").replace(
    "Bo ", "Bo Montgomery-Llewellyn "
)
IS_WHOLE = "all => all.every((it) => it.scrollHeight <= it.clientHeight + 1)"


@pytest.mark.parametrize("size", [(1366, 650), (1024, 650), (390, 844), (320, 568)], ids=str)
def test_faults_are_on_the_first_screen_and_no_box_cuts_words_off(site, size):
    site.page.set_viewport_size({"width": size[0], "height": size[1]})
    site.press("Record")
    site.open_file("match.mat", FAULTY)
    faults = site["#faults button"]
    assert faults.count() == 17
    for at in range(5 if size[1] > 600 else 3):
        expect(faults.nth(at)).to_be_in_viewport()
    faults.last.click()
    site.settle()
    for part in ["#board", "#words .fault", *["#lines .current"] * (size[0] > 1000)]:
        expect(site[part]).to_be_in_viewport(ratio=0.99)
    assert site["#status, #words, #report"].evaluate_all(IS_WHOLE)
    site["#turns button"].last.click()
    site.settle()
    assert (site["#status"].evaluate_all(IS_WHOLE), site.status[-2:]) == (True, " 0")
