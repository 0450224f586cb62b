"""A batch. Each item's body is loaded later, by the schema of its own operation."""

from typing import Any, Final, NamedTuple

from marshmallow import ValidationError, pre_load
from marshmallow.fields import Dict, Nested, String
from marshmallow.validate import Length, OneOf

from bgrules.documents import Json
from bgrules.documents.operations import OPERATIONS
from bgrules.documents.schemas.base import NOT_AN_OBJECT, BaseSchema, RequestSchema, without_surplus

MOST_REQUESTS: Final = 256


class BatchItem(NamedTuple):
    path: str
    body: Json


class ItemSchema(BaseSchema):
    path = String(required=True, validate=OneOf(OPERATIONS))
    body = Dict(required=True, error_messages={"invalid": NOT_AN_OBJECT})


_ITEM: Final = ItemSchema()


class BatchSchema(RequestSchema[list[BatchItem]]):
    requests = Nested(ItemSchema, many=True, required=True, validate=Length(max=MOST_REQUESTS))

    @pre_load
    def bound_the_work(self, data: Any, **_: Any) -> Any:
        """marshmallow would load every item before it counted them."""
        if not isinstance(data, dict) or (items := data.get("requests")) is None:
            return data
        if not isinstance(items, list) or len(items) > MOST_REQUESTS:
            raise ValidationError(self.fields["requests"].error_messages["invalid"], "requests")
        return {**data, "requests": [without_surplus(_ITEM, item) for item in items]}

    def build(self, data: Json) -> list[BatchItem]:
        return [BatchItem(item["path"], item["body"]) for item in data["requests"]]
