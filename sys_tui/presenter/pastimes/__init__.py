"""What there is besides a game: the lesson, the daily deal and the ladder."""
