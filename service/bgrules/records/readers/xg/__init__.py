"""eXtreme Gammon's binary .xg and .xgp files. Its player 1 is Black."""
