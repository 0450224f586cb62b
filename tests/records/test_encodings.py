"""Names come out as they were written, whatever the file was saved in."""

from codecs import BOM_UTF8

import pytest
from click.testing import CliRunner

import bgrules
from bgrules.cli import main
from tests.support.api import problem
from tests.support.records import (
    OPENED,
    findings,
    mat,
)


def saved(black, white, encoding):
    return mat((0, 0, OPENED)).replace("Ann", black).replace("Bo ", f"{white} ").encode(encoding)


def sgf(charset, black, white, encoding):
    return f"(;GM[6]CA[{charset}]PW[{black}]PB[{white}];W[31hefe])".encode(encoding)


def post(api, data, charset=None):
    kind = f"text/plain; charset={charset}" if charset else "application/octet-stream"
    return api.http.post("/v1/records/replay", data=data, content_type=kind)


def names(replay):
    return tuple(replay["record"]["players"].values())


@pytest.mark.parametrize(
    ("black", "white", "encoding", "known_as"),
    [
        ("Первый игрок", "Второй игрок", "cp1251", "windows-1251"),
        ("黒の選手", "白の選手", "cp932", "shift_jis"),
        ("첫번째 선수", "두번째 선수", "cp949", "euc-kr"),
        ("Soldaki yarışmacı", "Sağdaki yarışmacı", "cp1254", "windows-1254"),  # noqa: RUF001
        ("Gracz z lewej części", "Drugi gość", "cp1250", "windows-1250"),
        ("Joueur numéro un", "Spieler Nummer fünf", "cp1252", "windows-1252"),
    ],
)
def test_a_guess_is_named_in_a_warning(api, black, white, encoding, known_as):
    response = post(api, saved(black, white, encoding))
    (warning,) = response.json["warnings"]
    assert names(response.json) == (black, white)
    assert (warning["code"], response.headers["Record-Charset"]) == ("encoding_guessed", known_as)
    assert known_as in warning["message"]


def test_ascii_needs_no_guess(api):
    response = post(api, saved("Ann", "Bo", "ascii"))
    assert (response.json["warnings"], response.headers["Record-Charset"]) == ([], "utf-8")


def test_a_page_of_another_origin_may_read_the_charset(api):
    response = api.http.post("/v1/records/replay", data=OPENED, headers={"Origin": "http://app"})
    assert "Record-Charset" in response.headers["Access-Control-Expose-Headers"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_needs_no_warning(api, encoding):
    replay = post(api, saved("Élan", "игрок", encoding)).json
    assert (names(replay), replay["warnings"]) == (("Élan", "игрок"), [])


@pytest.mark.parametrize("charset", [None, "windows-1251"])
def test_a_byte_order_mark_decides_whatever_a_stray_byte_says(api, charset):
    replay = post(api, BOM_UTF8 + b"; \xe9\n" + saved("Élan", "Forêt", "utf-8"), charset).json
    assert names(replay) == ("Élan", "Forêt")
    assert findings(replay, "warnings") == [(1, "lost_character")]


@pytest.mark.parametrize("label", ["cp932", "CP-932", "Shift_JIS", "sjis"])
def test_the_sender_is_believed_by_any_name(api, label):
    replay = post(api, saved("表", "能", "cp932"), label).json
    assert (names(replay), replay["warnings"]) == (("表", "能"), [])


def test_a_wrong_charset_is_not_silent(api):
    replay = post(api, saved("Élan", "Bo", "cp1252"), "utf-8").json
    assert findings(replay, "warnings") == [(3, "lost_character")]


def test_an_sgf_is_believed_even_if_its_bytes_are_utf_8_too(api):
    data = sgf("GB2312", "茅", "毛", "gbk")
    assert data.decode()
    replay = post(api, data).json
    assert (names(replay), findings(replay, "warnings")) == (
        ("茅", "毛"),
        [(None, "encoding_ambiguous")],
    )


@pytest.mark.parametrize("stale", ["ISO-8859-1", "windows-1251", "euc-kr"])
def test_an_sgf_that_was_saved_anew_as_utf_8_says_so(api, stale):
    replay = post(api, sgf(stale, "Première", "Иван 黒", "utf-8")).json
    assert names(replay) == ("Première", "Иван 黒")
    assert findings(replay, "warnings") == [(None, "encoding_ambiguous")]


def test_a_second_byte_that_looks_like_a_backslash_swallows_no_name(api):
    assert names(post(api, sgf("Shift_JIS", "代表", "技能", "cp932")).json) == ("代表", "技能")


def test_an_sgf_that_claims_utf_8_has_said_nothing(api):
    replay = post(api, sgf("UTF-8", "Première", "Deuxième", "cp1252")).json
    assert names(replay) == ("Première", "Deuxième")


def test_an_unknown_label_is_refused_at_every_door(api, tmp_path):
    data = saved("Élan", "Bo", "cp1252")
    assert '"klingon"' in problem(post(api, data, "klingon"), 415)["detail"]
    in_file = problem(post(api, sgf("klingon", "Élan", "Bo", "cp1252")), 422)
    assert in_file["code"] == "unknown_charset"
    with pytest.raises(bgrules.Unreadable, match="klingon"):
        bgrules.replay(data, charset="klingon")
    result = CliRunner().invoke(main, ["replay", "--charset", "klingon", "-"], input=data)
    assert (result.exit_code, "klingon" in result.stderr) == (2, True)


def test_a_refusal_says_how_the_file_was_read(api):
    response = post(api, saved("Первый игрок", "Второй игрок", "cp1251") + b"2) what")
    assert (response.status_code, response.headers["Record-Charset"]) == (422, "windows-1251")


@pytest.mark.parametrize("command", [["replay"], ["positions"], ["convert", "--to", "sgf"]])
def test_the_commands_take_a_charset_and_tell_of_a_guess(command):
    data = saved("Ян", "Ия", "koi8-r")
    told = CliRunner().invoke(main, [*command, "--charset", "koi8-r", "-"], input=data)
    assert ("Ян" in told.stdout, "encoding" in told.output) == (True, False)
    assert "encoding" in CliRunner().invoke(main, [*command, "-"], input=data).output


@pytest.mark.parametrize("charset", ["gbk", "gb2312", None])
def test_gbk_is_read_as_gb18030_as_browsers_do(charset):
    names = "\u5218\u4dae\u5148\u751f", "\u738b\u5c0f\u660e\u7684\u670b\u53cb"
    text = "5 point match\nGame 1\n{} : 0   {} : 0\n".format(*names)
    assert bgrules.replay(text.encode("gb18030"), charset=charset).players == names


@pytest.mark.parametrize(
    ("name", "charset"),
    [
        ("\u0418\u0432\u0430\u043d", "windows-1251"),
        ("\u671b\u6708", "shift_jis"),
        ("Zo\u00eb", "utf-8"),
    ],
)
def test_a_declared_charset_is_honoured(api, name, charset):
    data = mat((0, 0, OPENED)).replace("Ann", name).encode(charset)
    kind = f"text/plain; charset={charset}"
    answer = api.http.post("/v1/records/replay", data=data, content_type=kind).json
    assert answer["record"]["players"]["black"] == name
