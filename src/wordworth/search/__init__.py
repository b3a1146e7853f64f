"""Searches of a word list:

request                            the part of a request that they all have
finding/, equations/               `find` and `solve`
ladders, defining, verdicts        `ladder`, `define` and `check`
selection, hits                    applying conditions; ordering and grouping what they keep
conditions, patterns, expressions  conditions on letters
racks, worths                      on tiles, and on worth
categories, meaning, sounds        on kinds, themes and pronunciation
hooks, spellings                   the words one letter longer; near spellings of an unknown word
"""
