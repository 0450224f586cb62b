"""The two routes that roll dice."""

from typing import Final

from flask import Blueprint, Response

from bgrules.api.body import read_json
from bgrules.api.long_work import hand_over_long_lists
from bgrules.api.responses import JsonResponse
from bgrules.documents.game_operations import roll_dice, start_game
from bgrules.documents.schemas.base import load
from bgrules.documents.schemas.games import DiceRequest, GameRequest

blueprint = Blueprint("games", __name__)

_GAME_REQUEST: Final = GameRequest()
_DICE_REQUEST: Final = DiceRequest()


@blueprint.after_request
def _never_cached(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.post("/v1/games")
def games() -> Response:
    return JsonResponse(start_game(**load(_GAME_REQUEST, read_json(optional=True))))


@blueprint.post("/v1/dice")
def dice() -> Response:
    loaded = load(_DICE_REQUEST, read_json(optional=True))
    hand_over_long_lists([loaded.get("count", 1)])
    return JsonResponse(roll_dice(**loaded))
