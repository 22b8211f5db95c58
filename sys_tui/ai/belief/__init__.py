"""What the hidden cards may be, given all that a seat has seen, and what follows from each move.

`memory` reads a view, `worlds` lists the deals that fit it, and `forecast` plays them out.
"""
