"""Answers as JSON, CSV and worksheets."""
