"""The two routes that roll dice, and so the only source of randomness."""

import secrets
from typing import Final

from flask import Blueprint, Response

from bgrules.api import render
from bgrules.api.problems import game_problem, pointer
from bgrules.api.schemas.base import Closed, load
from bgrules.api.schemas.games import GameRequest
from bgrules.api.wire import JsonResponse, read_json
from bgrules.rules.errors import BadRoll, ImpossiblePosition
from bgrules.rules.opening import open_game, roll_for_opening
from bgrules.rules.plays import Dice
from bgrules.rules.steps import FACES

blueprint = Blueprint("games", __name__)

_GAME_REQUEST: Final = GameRequest()
_EMPTY_REQUEST: Final = Closed()


def _roll() -> Dice:
    return secrets.choice(FACES), secrets.choice(FACES)


@blueprint.after_request
def _never_cached(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.post("/v1/games")
def start_game() -> Response:
    loaded = load(_GAME_REQUEST, read_json(optional=True))
    rolls = loaded["opening_rolls"]
    if rolls is None:
        rolls = roll_for_opening(_roll)
    try:
        position, dice = open_game(rolls, loaded["match"], loaded["rules"])
    except BadRoll as error:
        raise game_problem(error, "/opening_rolls") from None
    except ImpossiblePosition as defect:
        raise game_problem(defect, pointer(defect.field)) from None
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
