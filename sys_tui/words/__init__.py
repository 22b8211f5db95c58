"""Every sentence about the game, for the screens and plain mode alike."""
