"""Alphabets: the one place where text becomes letters."""
