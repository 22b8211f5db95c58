"""A QR code in half blocks."""

from io import StringIO


def qr_code(text: str) -> str:
    """The blocks are its light squares, so it must be drawn in white on black."""
    import segno  # only a room with a door for browsers needs it

    drawn = StringIO()
    segno.make_qr(text, error="L").terminal(drawn, border=2, compact=True)
    return drawn.getvalue().rstrip("\n")
