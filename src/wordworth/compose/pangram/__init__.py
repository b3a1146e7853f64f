"""Pangrams: sets of words that hold every letter, the shortest first.

This is set cover, and the order of the words plays no part in it. So these searches are their
own, and the engine only puts each result's words in order. All of them take the rarest letter that
is still needed and try each word that has it: with "q" to cover, that is "quiz", "waqf" and so on.

request      from a request to its records
letter_sets  words as sets of letters; words that are alike for this purpose are one *item*
beam         short pangrams, fast and with no proof
exact        every pangram up to a size, which betters the beam's or proves them shortest
perfect      every pangram with no letter twice, or their number
sentences    those that are sentences, which the engine's own beam does write
best         runs the beam and then the exact search, and keeps the best

A *cover* is a set of items with all the needed letters, but for up to `absent` of them.
"""
