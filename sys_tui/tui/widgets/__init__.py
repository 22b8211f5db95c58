"""Textual's own widgets, subclassed a little."""
