"""The whole game as lines of text, for screen readers and scripts. It needs no Textual."""
