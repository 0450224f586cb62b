"""A batch. Each item's body is loaded later, by the schema of its own operation."""

from typing import Final

from marshmallow.fields import Dict, Nested, String
from marshmallow.validate import Length, OneOf

from bgrules.documents.operations import OPERATIONS
from bgrules.documents.schemas.base import NOT_AN_OBJECT, BaseSchema
from bgrules.documents.schemas.strict import List

MOST_REQUESTS: Final = 256


class ItemSchema(BaseSchema):
    path = String(required=True, validate=OneOf(OPERATIONS))
    body = Dict(required=True, error_messages={"invalid": NOT_AN_OBJECT})


class BatchRequest(BaseSchema):
    requests = List(Nested(ItemSchema), required=True, validate=Length(max=MOST_REQUESTS))
