"""api-smart-diff holds the contract against each released one."""

import json
import re
import subprocess

import pytest
import yaml

from bgrules.api.contract import contract
from tests.support.processes import ROOT

RELEASES = sorted(ROOT.glob("tests/release/*/openapi.yaml"))
COMPARE = """
const [before, after] = JSON.parse(require("node:fs").readFileSync(0));
for (const { type, action, path } of require("api-smart-diff").apiCompare(before, after).diffs) {
  // Every schema is compared where an operation uses it, as part of a request or of an answer.
  if (type === "breaking" && path[0] === "paths") console.log(action, path.join(" "));
}
"""
ALLOWED_SINCE_1_1 = {
    r"(replace|remove) .* (next_)?dice anyOf (0 type|1)": (
        "`OptionalDice` allows the same values, as a type list in place of `anyOf`."
    ),
    r"(add .* responses .* (reason|cube) enum \d+|remove .* responses .* cube minimum)": (
        "A result's `reason` and `cube` now name the values that they always had."
    ),
    r"add .* responses .* backgammon enum 2": "`none` is answered only to a request that has it.",
    r"add paths /v1/(cube|positions/convert) post requestBody .* schema not": (
        "It forbids `board` beside `fixed`, and no released request has `fixed`."
    ),
}
ALLOWED_SINCE_1_2 = {
    r"replace .* responses .* (from|to|point)( anyOf 0)? (minimum|maximum)": (
        "A number beyond 999 is answered only to a request whose frame has it."
    ),
}
ALLOWED_SINCE_1_0 = {
    r"add paths /v1/records/replay .* responses .* type enum 7": (
        "`concede` is answered only for a record with a concession, which 1.0.0 misjudged."
    ),
    r"remove paths /v1/records/replay post requestBody .* schema oneOf \d": (
        "The two forms of the request have names now. tests/release replays requests of both."
    ),
}


def breaks(before, after, folder):
    given = json.dumps([before, after])
    command = ["node", "-e", COMPARE]
    return subprocess.check_output(command, input=given, cwd=folder, text=True).splitlines()


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.parent.name)
def test_every_change_that_it_calls_breaking_is_explained(release, node_tools):
    found = breaks(yaml.safe_load(release.read_text()), contract(), node_tools.parents[1])
    allowed = {
        "1.0.0": ALLOWED_SINCE_1_0 | ALLOWED_SINCE_1_1,
        "1.1.0": ALLOWED_SINCE_1_1,
        "1.2.0": ALLOWED_SINCE_1_2,
    }.get(release.parent.name, {})
    assert [line for line in found if not any(re.fullmatch(each, line) for each in allowed)] == []
    assert [each for each in allowed if not any(re.fullmatch(each, line) for line in found)] == []


def test_a_break_would_be_noticed(node_tools):
    text = RELEASES[-1].read_text()
    tightened = yaml.safe_load(text.replace("maxItems: 256", "maxItems: 255"))
    (found,) = breaks(yaml.safe_load(text), tightened, node_tools.parents[1])
    assert found.endswith("requests maxItems")
