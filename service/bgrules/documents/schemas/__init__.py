"""marshmallow schemas that load requests into the core's values.

They accept exactly what the contract's request schemas do. A request is checked against the game
in the `post_load` hook of its outermost schema, so that a 400 comes before a 422.
"""
