"""Between Textual and a real terminal, near or far: bytes in, and bytes out."""
