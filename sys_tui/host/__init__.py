"""A card room as a process: its doors, its files, and what its owner reads and can do."""
