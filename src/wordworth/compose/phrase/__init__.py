"""Phrases of an exact worth.

request     from a worth to its records, or to why there are none
arithmetic  what is left to reach as words are added, under a sum, a product or a digital root
best        the ones that read best: the engine's beam, towards `goal`
listing     every one, for when the beam finds too few
"""
