"""What only your own machine has."""
