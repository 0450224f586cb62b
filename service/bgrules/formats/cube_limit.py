"""The guess that every format makes which does not state a cube limit."""

from bgrules.rules.options import DEFAULT_RULES, HIGHEST_CUBE


def limit_for(cube_shown: int) -> int:
    """The default limit, unless the highest cube that the input shows is above it."""
    return HIGHEST_CUBE if cube_shown > DEFAULT_RULES.max_cube else DEFAULT_RULES.max_cube
