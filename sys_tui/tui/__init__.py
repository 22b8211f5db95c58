"""The Textual face: it draws a presenter's state, and sends it commands."""
