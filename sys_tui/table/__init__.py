"""A table and its games: the roster, the one game loop, and what each seat is told."""
