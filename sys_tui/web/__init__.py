"""The card room in a browser: the same screens over a WebSocket, and real buttons beside them."""
