"""Finished games: their history, replays and reviews."""
