"""Finding files, and turning them into text, rows and settings."""
