"""Answering a crossword's clue.

`printed` takes a clue apart. For each definition in it, `senses`, `partners` and `forms` each
give some *signals*: a number for every candidate. `ranking` weighs those, adds what `quantities`
finds, and says why.
"""
