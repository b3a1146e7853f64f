"""Composing phrases.

composer  a generator's request, and the words that it must, may and may not use
engine/   the searches and the ranking that the generators share

Each other folder is a generator. Its `request` module takes a request and gives the records.
"""
