"""marshmallow schemas that load requests as the typed values of `operations/requests.py`.

They accept exactly what the contract's request schemas do. A request is checked against the game
in the `build` method of its outermost schema, so that a 400 comes before a 422.
"""
