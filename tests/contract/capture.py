"""`make examples`: write the service's real answers into the contract's examples."""

import io
import re
import textwrap
from unittest import mock

import yaml

from bgrules import Settings, create_app
from bgrules.api.hosting import JobTimedOut, Overloaded
from tests.support.examples import EXAMPLES
from tests.support.processes import ROOT

WIDTH = 84
NOW = 1_777_660_200 * 10**9
"""2026-05-01T18:30:00Z. No example has an `at`, which would not fit a reader's own match."""


class Stalled(io.BytesIO):
    def readinto(self, _):
        raise TimeoutError


def failing_with(error):
    app = create_app(Settings())

    @app.before_request
    def fail():
        raise error

    return app.test_client().get("/healthz")


def from_nginx(status):
    """Its own answers stand in its configuration. The system tests get them from nginx itself."""
    config = (ROOT / "deploy" / "nginx.conf").read_text()
    return yaml.safe_load(re.search(rf"return {status} '(.*)';", config)[1])


def failures(http):
    """Those that any operation can meet."""
    moves = "/v1/moves"
    responses = {
        "badRequest": http.post(moves, json={"position": "4HPwATDgc/ABMA", "dice": [7, 1]}),
        "requestTimeout": http.post(moves, input_stream=Stalled(b"{}")),
        "unsupportedEncoding": http.post(moves, json={}, headers={"Content-Encoding": "br"}),
        "tooLarge": http.post(moves, data=b" " * 2**20),
        "internalError": failing_with(RuntimeError()),
        "overloaded": failing_with(Overloaded("jobs")),
        "gatewayTimeout": failing_with(JobTimedOut()),
    }
    of_the_proxy = {"uriTooLong": 414, "rateLimited": 429, "badGateway": 502}
    return {
        **{name: response.json for name, response in responses.items()},
        **{name: from_nginx(status) for name, status in of_the_proxy.items()},
    }


def answer_to(example, http):
    with (
        mock.patch("bgrules.matches.referee.new_id", return_value="0123456789abcdef" * 2),
        mock.patch("time.time_ns", return_value=NOW),
    ):
        response = example.send(http)
    assert (response.status_code, response.mimetype) == (example.status, example.media_type), (
        example
    )
    if example.name != "excerpt":
        return response.json if response.is_json else response.text
    if response.is_json:
        info = {name: response.json["info"][name] for name in ("title", "version")}
        return {"openapi": response.json["openapi"], "info": info}
    lines = response.text.splitlines(keepends=True)
    if example.path == "/metrics":
        return "".join(line for line in lines if line.startswith("#") and "requests_total" in line)
    return "".join(lines[:4])


class Dumper(yaml.SafeDumper):
    """Whatever is short, and any list of numbers, stands on one line."""

    def ignore_aliases(self, _):
        return True

    def represent_data(self, data):
        node = super().represent_data(data)
        if isinstance(data, dict | list):
            is_numbers = all(isinstance(each, int) for each in data)
            flow = yaml.safe_dump(data, default_flow_style=True, width=10**6)
            node.flow_style = is_numbers or len(flow) <= WIDTH
        elif isinstance(data, str) and "\n" in data:
            node.style = '"' if data.startswith(" ") else "|"  # Prism misreads an indented block.
        return node

    def increase_indent(self, flow=False, indentless=False):
        return super().increase_indent(flow, indentless=False)


def main():
    http = create_app(Settings()).test_client()
    answers = {example.component: answer_to(example, http) for example in EXAMPLES} | failures(http)
    examples = {name: {"value": answer} for name, answer in answers.items()}
    dumped = yaml.dump(examples, Dumper=Dumper, sort_keys=False, width=10**6, allow_unicode=True)
    path = ROOT / "openapi.yaml"
    written, mark, _ = path.read_text().partition("\n  examples:\n")
    path.write_text(written + mark + textwrap.indent(dumped, " " * 4))


if __name__ == "__main__":
    main()
