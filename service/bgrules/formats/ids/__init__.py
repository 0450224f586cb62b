"""The position IDs of eXtreme Gammon and GNU Backgammon. Their bottom player is Black."""
