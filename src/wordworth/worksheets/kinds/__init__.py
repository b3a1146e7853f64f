"""The kinds of sheet.

sums                                    words to be added up
puzzles                                 any other kind, in all its versions
word_search, crossword, scramble, code  one version of each; a word that cannot be used is missing
search_grids, criss_cross               laying words out in a grid
"""
