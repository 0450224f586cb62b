"""The contract's named examples, as pairs of a request and its answer."""

from typing import NamedTuple

from bgrules.api.contract import contract


class Example(NamedTuple):
    method: str
    path: str
    name: str
    request: dict
    """The body of a POST, or the query of a GET."""
    status: int
    media_type: str
    answer: object

    def __str__(self):
        return f"{self.method} {self.path} {self.name}"


def named(node):
    return {name: each["value"] for name, each in node.get("examples", {}).items()}


def requests_of(operation):
    if body := operation.get("requestBody"):
        return named(body["content"]["application/json"])
    queries = {}
    for parameter in operation.get("parameters", []):
        for name, value in named(parameter).items():
            queries.setdefault(name, {})[parameter["name"]] = value
    return queries


OPERATIONS = {
    (method.upper(), path): operation
    for path, item in contract()["paths"].items()
    for method, operation in item.items()
}
EXAMPLES = [
    Example(method, path, name, requests_of(operation).get(name, {}), int(status), kind, answer)
    for (method, path), operation in OPERATIONS.items()
    for status, response in operation["responses"].items()
    for kind, media in response.get("content", {}).items()
    for name, answer in named(media).items()
]
