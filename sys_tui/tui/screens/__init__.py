"""A screen for each of the presenter's pages. Pages come down, and commands go up."""
