"""What shows a player that the seed and the other salt were fixed before theirs was known."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from bgrules.rules.dice_stream import DiceStream, hash_of

SHORTEST_SALT: Final = 32
"""A shorter one could be found from its hash by trying."""


class Proof(NamedTuple):
    """The receipt that a player kept before sending their salt, and that salt."""

    receipt: str
    salt: str


def receipt_of(stream: DiceStream, hashes: Iterable[str]) -> str:
    """`hashes` are those of Black's salt and White's."""
    return ".".join((stream.commitment, *hashes))


def misfit(proof: Proof, stream: DiceStream) -> str | None:
    """Why the stream is not the one that the receipt has fixed, if it is not."""
    own, joined = proof.salt, stream.salt
    # A salt may hold a "+" itself, so only the player's own shows where the two are joined.
    pairs = ((own, joined[len(own) + 1 :]), (joined[: -len(own) - 1], own))
    receipts = [
        receipt_of(stream, map(hash_of, pair)) for pair in pairs if "+".join(pair) == joined
    ]
    if not proof.receipt.startswith(stream.commitment):
        return "The seed is not the one that the receipt promised."
    if not receipts:
        return "This salt is not one of the stream's two."
    if proof.receipt not in receipts:
        return "The stream's salts are not those that the receipt promised."
    return f"The stream starts at roll {stream.index}, and not at 0." if stream.index else None
