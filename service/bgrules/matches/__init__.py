"""A whole match or money session as one value.

`referee` puts the games of `operations/games.py` in a row, and states no rule of play again.
"""
