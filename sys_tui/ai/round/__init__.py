"""One round, without numpy: what the seat to move knows, and the solution for two players."""
