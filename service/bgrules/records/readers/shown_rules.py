"""The options that a format does not state, as far as the play shows them."""

from collections.abc import Iterable
from dataclasses import replace

from bgrules.formats.cube_limit import limit_for
from bgrules.records.transcript import WrittenGame
from bgrules.rules.cube import OFFERS
from bgrules.rules.options import DEFAULT_RULES, MONEY_ONLY, Rules


def shown_rules(games: Iterable[WrittenGame]) -> Rules:
    """Beavers are allowed if they are made, and the cube may go as far as it goes."""
    highest, beavers = 1, 0
    for game in games:
        offers = [OFFERS.index(entry.type) for entry in game.entries if entry.type in OFFERS]
        first = game.start.cube.value if game.start else 1
        highest, beavers = max(highest, first * 2 ** len(offers)), max([beavers, *offers])
    return Rules(max_cube=limit_for(highest), beavers=beavers)


def for_a_match(rules: Rules) -> Rules:
    """Files carry the options of money play into matches, where they do not apply."""
    return replace(rules, **{option: getattr(DEFAULT_RULES, option) for option in MONEY_ONLY})
