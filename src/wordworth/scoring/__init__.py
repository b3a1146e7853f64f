"""Schemes, ranges and kinds of number."""
