"""A module for each command, with its `parser` and `run`."""
