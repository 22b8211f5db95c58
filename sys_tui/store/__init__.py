"""What outlives a run of the program."""
