"""The game of backgammon: immutable values and pure functions, on the standard library alone.

"Rule 7" and the like refer to the numbered rules in docs/rules.md.
"""
