"""A visitor's screens in the card room."""
