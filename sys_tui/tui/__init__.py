"""Everything that a player sees."""
