"""SGF's names for players, places and tags, which its reader and its writer share."""

from string import ascii_lowercase
from typing import Final

from bgrules.rules.options import Variant
from bgrules.rules.players import Player

COLOURS: Final[dict[Player, str]] = {"black": "W", "white": "B"}
"""SGF's `W` is the left column of a .mat file, which is Black here."""
PLAYER_OF: Final = {colour: player for player, colour in COLOURS.items()}
LETTERS: Final[dict[Player, str]] = {
    "black": f"z{ascii_lowercase[:24]}y",
    "white": f"z{ascii_lowercase[:24][::-1]}y",
}
"""For each player, the letter of each place from off to the bar."""
VARIANT_WORDS: Final[dict[Variant, str]] = {
    "nackgammon": "Nackgammon",
    "hypergammon": "Hypergammon3",
}
TAG_PROPERTIES: Final = {
    "event": "EV",
    "round": "RO",
    "date": "DT",
    "site": "PC",
    "annotator": "AN",
    "comment": "GC",
}
OWN_PROPERTY: Final = "BX"
"""Holds `name:value` pairs for what SGF has no place for. Other programs skip it."""
