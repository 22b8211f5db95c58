"""The card room: who is here, their tables and their talk. It knows nothing of SSH."""
