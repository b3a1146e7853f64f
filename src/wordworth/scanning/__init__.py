"""Accidents in running text."""
