"""The card room over SSH: who is calling, and a link to their terminal."""
