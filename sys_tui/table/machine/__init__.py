"""A table as one value, and every change to it. Nothing here has a clock, chance or a database."""
