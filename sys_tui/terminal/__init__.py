"""Between Textual and a real terminal, near or far: bytes in, and bytes out.

Every use of Textual's internals is in this package.
"""
