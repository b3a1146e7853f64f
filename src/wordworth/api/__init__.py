"""The public functions, and the one place where an option is defined and checked."""
