"""The contract's named examples, as pairs of a request and its answer."""

from typing import NamedTuple

from bgrules.api.contract import contract


class Example(NamedTuple):
    method: str
    path: str
    name: str
    request: dict | None
    """The body of a POST or the query of a GET. None for a failure that any request can meet."""
    status: int
    media_type: str
    component: str
    """The name of its answer under `components/examples`."""

    def __str__(self):
        return f"{self.method} {self.path} {self.name}"

    @property
    def answer(self):
        return answer_named(self.component)

    def send(self, http):
        given = {"json" if self.method == "POST" else "query_string": self.request}
        return http.open(
            self.path, method=self.method, headers={"Accept": self.media_type}, **given
        )


def answer_named(component):
    return contract()["components"]["examples"][component]["value"]


def named(node):
    return {name: each["value"] for name, each in node.get("examples", {}).items()}


def requests_of(operation):
    if body := operation.get("requestBody"):
        return named(body["content"]["application/json"])
    requests = {}
    for parameter in operation.get("parameters", []):
        for name, value in named(parameter).items():
            requests.setdefault(name, {})[parameter["name"]] = value
    return requests


def _examples(method, path, operation):
    for status, response in operation["responses"].items():
        if is_shared := "$ref" in response:
            response = contract()["components"]["responses"][response["$ref"].rpartition("/")[2]]
        for kind, media in response.get("content", {}).items():
            for name, answer in media.get("examples", {}).items():
                request = None if is_shared else requests_of(operation).get(name, {})
                component = answer["$ref"].rpartition("/")[2]
                yield Example(method, path, name, request, int(status), kind, component)


OPERATIONS = {
    (method.upper(), path): operation
    for path, item in contract()["paths"].items()
    for method, operation in item.items()
}
EVERY_EXAMPLE = [
    each for key, operation in OPERATIONS.items() for each in _examples(*key, operation)
]
EXAMPLES = [each for each in EVERY_EXAMPLE if each.request is not None]
