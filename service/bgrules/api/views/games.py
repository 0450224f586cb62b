"""The two routes that roll dice, and so the only source of randomness."""

import secrets
from typing import Final

from flask import Blueprint, Response

from bgrules.api.body import read_json
from bgrules.api.responses import JsonResponse
from bgrules.documents import render
from bgrules.documents.errors import errors_point_at
from bgrules.documents.schemas.base import load
from bgrules.documents.schemas.games import DiceRequest, GameRequest
from bgrules.rules.opening import open_game, roll_for_opening
from bgrules.rules.plays import Dice
from bgrules.rules.steps import FACES

blueprint = Blueprint("games", __name__)

_GAME_REQUEST: Final = GameRequest()
_EMPTY_REQUEST: Final = DiceRequest()


def _roll() -> Dice:
    return secrets.choice(FACES), secrets.choice(FACES)


@blueprint.after_request
def _never_cached(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.post("/v1/games")
def start_game() -> Response:
    loaded = load(_GAME_REQUEST, read_json(optional=True))
    rolls = loaded.get("opening_rolls")
    if rolls is None:
        rolls = roll_for_opening(_roll)
    with errors_point_at(""):
        position, dice = open_game(rolls, loaded["match"], loaded["rules"])
    return JsonResponse(
        {
            "position": render.position(position),
            "dice": dice,
            "opening_rolls": [roll._asdict() for roll in rolls],
        }
    )


@blueprint.post("/v1/dice")
def roll_dice() -> Response:
    load(_EMPTY_REQUEST, read_json(optional=True))
    return JsonResponse({"dice": _roll()})
