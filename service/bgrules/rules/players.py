"""The two players."""

from typing import Final, Literal

Player = Literal["black", "white"]

PLAYERS: Final[tuple[Player, Player]] = ("black", "white")


def other(player: Player) -> Player:
    return "white" if player == "black" else "black"
