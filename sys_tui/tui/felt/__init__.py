"""What is drawn cell by cell, on the Line API: the felt, and the prompt and log beside it."""
