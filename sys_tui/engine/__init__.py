"""The rules of the game, in plain Python: no screen, clock, files or global randomness."""
