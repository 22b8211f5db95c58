"""Tools that drive the game as a player would: shared by tests, benchmarks and screenshots."""
