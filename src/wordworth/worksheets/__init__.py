"""Worksheets, in the order of the work:

request        what can be asked for
own_list/      reading a teacher's list
topics, pools  the words that a sheet may use: her own, a topic's, a category's or a list's
planning       which of those it takes, by the rules in `choosing`
kinds/         a module for each kind of sheet, which sets the words
versions       one version of a puzzle, and what it is made with
default_clues  a clue for a word that came without one
lettering      what the grids share, and the censor of letters that fall together by chance
printing       the page, from `templates/`, in a language's `wording`
"""
