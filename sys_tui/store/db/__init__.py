"""The database of games and statistics. `store.Store` is the way in."""
