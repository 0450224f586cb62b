"""A batch. Each item's body is loaded later, by the schema of its own operation."""

from typing import Final, NamedTuple

from marshmallow.fields import Dict, String
from marshmallow.validate import Length, OneOf

from bgrules.documents import Json
from bgrules.documents.operations import OPERATIONS
from bgrules.documents.schemas.base import NOT_AN_OBJECT, RequestSchema
from bgrules.documents.schemas.strict import List, Members

MOST_REQUESTS: Final = 256


class BatchItem(NamedTuple):
    path: str
    body: Json


class BatchSchema(RequestSchema[list[BatchItem]]):
    requests = List(
        Members(
            {
                "path": String(required=True, validate=OneOf(OPERATIONS)),
                "body": Dict(required=True, error_messages={"invalid": NOT_AN_OBJECT}),
            }
        ),
        required=True,
        validate=Length(max=MOST_REQUESTS),
    )

    def build(self, data: Json) -> list[BatchItem]:
        return [BatchItem(item["path"], item["body"]) for item in data["requests"]]
