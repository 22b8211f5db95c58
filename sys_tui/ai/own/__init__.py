"""Running a bot that someone has written: loading it, its faults, its prints and its children."""
