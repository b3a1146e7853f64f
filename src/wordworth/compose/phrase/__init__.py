"""Phrases of an exact worth.

arithmetic  what is left to reach as words are added, under a sum, a product or a digital root
best        the ones that read best: the engine's beam, towards `goal`
listing     every one, for when the beam finds too few
"""
