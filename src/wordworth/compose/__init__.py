"""The generators: a folder for each, and the `engine` that they share."""
