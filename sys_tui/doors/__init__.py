"""What every way into a card room shares: its limits, and the course of a visit."""
