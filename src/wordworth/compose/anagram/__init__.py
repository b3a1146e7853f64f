"""Anagrams: phrases that use up a text's letters exactly.

request      from a text to its records
puzzle       the letters as a bag, the words that fit in it, and the tree of all answers
slots        a crossword's pattern, which gives each word a place
listing      every answer, by walking that tree
counting     their number, by the same walk or by `count_table`
best         the ones that read best: the engine's beam, towards `goal`, steered by `outlook`
"""
