"""Light widgets, drawn with the Line API."""
