"""At a table, wherever it stands: gathering, playing, and the results."""
