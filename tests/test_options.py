"""Each field of `Rules` goes through every door, format and page, so a forgotten place is named."""

import json
from dataclasses import fields, replace

import pytest
from click.testing import CliRunner

import bgrules
from bgrules.api.contract import contract
from bgrules.cli import main
from bgrules.records.writers import WRITERS
from bgrules.rules.options import MONEY_ONLY, OPTIONS
from tests.support.boards import match, position
from tests.support.processes import ROOT
from tests.support.rules import at, refused

CHANGES = [
    pytest.param({field.name: value}, id=f"{field.name}={value}")
    for field in fields(bgrules.Rules)
    for value in dict.fromkeys([*OPTIONS[field.name][:3], OPTIONS[field.name][-1]])
    if value != field.default
]
BEARING_OFF = "XGID=-A---A-------------a---a--:0:0:1:21:0:0:0:0:6"


def record_with(rules, length):
    return {"match_length": length, "rules": rules, "games": [{"turns": []}]}


@pytest.mark.parametrize("option", [field.name for field in fields(bgrules.Rules)])
def test_the_contract_the_types_the_manual_and_the_playground_have_it(option):
    components = contract()["components"]
    assert option in components["schemas"]["Rules"]["properties"]
    for path in ("/v1/moves", "/v1/diagram"):
        shared = (each.get("$ref", "") for each in contract()["paths"][path]["get"]["parameters"])
        names = [
            components["parameters"][each.rpartition("/")[2]]["name"] for each in shared if each
        ]
        assert option in names, path
    assert option in bgrules.RuleOptions.__annotations__
    assert f"\n| `{option}` |" in (ROOT / "docs" / "rules.md").read_text()
    assert f"\n  {option}: " in (ROOT / "service/bgrules/web/set_up_view.js").read_text()


@pytest.mark.parametrize("rules", CHANGES)
def test_it_comes_back_from_every_door(api, rules):
    query = {name: json.dumps(value).strip('"') for name, value in rules.items()}
    by_get = api.http.get("/v1/moves", query_string={"position": BEARING_OFF, **query}).json
    started = api.post("/v1/games", rules=rules)
    own = bgrules.from_json(bgrules.to_json(bgrules.Rules(**rules)))
    positions = [
        by_get["position"],
        api.convert(BEARING_OFF, rules=rules)["position"],
        api.convert(started["position"])["position"],
        bgrules.start_game(rules=own).position.to_json(),
    ]
    assert [each["rules"] for each in positions] == [rules] * 4
    command = ["cases", "--topic", "result", "--count", "1", "--rules", json.dumps(rules)]
    assert (
        json.loads(CliRunner().invoke(main, command).stdout)["question"]["position"]["rules"]
        == rules
    )


@pytest.mark.parametrize("form", WRITERS)
@pytest.mark.parametrize("rules", CHANGES)
def test_it_comes_back_from_every_format(api, rules, form):
    for length in [None] if rules.keys() & MONEY_ONLY else [None, 5]:
        assert api.replay(api.export(record_with(rules, length), form))["record"]["rules"] == rules


@pytest.mark.parametrize("form", WRITERS)
def test_an_export_that_would_lose_an_option_is_refused(api, monkeypatch, form):
    write = WRITERS[form]
    monkeypatch.setitem(WRITERS, form, lambda record: write(replace(record, rules=bgrules.Rules())))
    problem = api.refused(
        "/v1/records/export", record=record_with({"dead_cube": False}, 5), format=form
    )
    assert (problem["code"], problem["errors"][0]["pointer"]) == (
        "unwritable_record",
        "/record/rules/dead_cube",
    )


def test_rule_12_without_dead_cube_a_player_at_match_point_may_double(api, colour):
    stakes = {"turn": colour, "match": match(5, colour, 4, 2)}
    assert refused(at(**stakes).act, colour, "double").code == "dead_cube"
    allowed = position(**stakes, rules={"dead_cube": False})
    assert api.act(allowed, colour, "double")["awaiting"]["actions"] == ["take", "pass"]
    crawford = allowed | {"match": match(5, colour, 4, 2, crawford=True)}
    assert api.cube(crawford)["reason"] == "crawford_game"
