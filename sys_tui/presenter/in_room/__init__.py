"""What only a card room has."""
