"""Searches of a word list."""
