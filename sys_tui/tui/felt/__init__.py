"""The card table: where everything lies on it, how it is drawn, and how it moves."""
