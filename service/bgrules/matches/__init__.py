"""A whole match or money session as one value.

`referee` numbers and times each message, `play` puts the games of `operations/games.py` in a row,
`salts` settles the dice, and `rulings` is what the app decides. None states a rule of play again.
"""
