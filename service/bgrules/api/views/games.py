"""The two routes that roll dice."""

from typing import Final

from flask import Blueprint, Response

from bgrules.api.body import read_json
from bgrules.api.long_work import SHORT_LIST, hand_over_if
from bgrules.api.responses import JsonResponse
from bgrules.documents import render_answers, render_games
from bgrules.documents.schemas.base import load
from bgrules.documents.schemas.games import DiceSchema, NewGameSchema
from bgrules.operations.games import roll_dice, start_game

blueprint = Blueprint("games", __name__)

_GAME_SCHEMA: Final = NewGameSchema()
_DICE_SCHEMA: Final = DiceSchema()


@blueprint.post("/v1/games")
def games() -> Response:
    asked = load(_GAME_SCHEMA, read_json(optional=True))
    return JsonResponse(render_games.new_game(asked, start_game(asked)))


@blueprint.post("/v1/dice")
def dice() -> Response:
    asked = load(_DICE_SCHEMA, read_json(optional=True))
    hand_over_if((asked.count or 1) > SHORT_LIST)
    return JsonResponse(render_answers.rolls(asked, roll_dice(asked)))
