"""The operations on moves for an app with its own numbers. Only their refusals differ."""

from bgrules.operations import moves
from bgrules.operations.requests import FixedNextRequest, FixedValidateRequest
from bgrules.rules.errors import IllegalAction
from bgrules.rules.guidance import Guidance
from bgrules.rules.plays import Play


def validate_move(request: FixedValidateRequest) -> Play | IllegalAction:
    judged = moves.validate_move(request)
    if isinstance(judged, IllegalAction):
        return request.frame.reworded(judged, request.position.turn)
    return judged


def next_steps(request: FixedNextRequest) -> Guidance:
    try:
        return moves.next_steps(request)
    except IllegalAction as refusal:
        if refusal.pointer == "/position":
            refusal.pointer = "/board"
        raise request.frame.reworded(refusal, request.position.turn) from None
