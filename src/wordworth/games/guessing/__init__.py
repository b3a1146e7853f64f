"""Wordle and its kin:

marks     marked guesses, and all that they say of the answer
game      a request, with its lists opened and the answers that remain
choosing  which guess tells most
answers   the records
"""
