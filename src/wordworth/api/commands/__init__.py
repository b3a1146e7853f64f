"""A module for each command: its public functions, and the `COMMAND` that front ends run."""
