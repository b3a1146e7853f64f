"""Palindromes of several words, built from both ends inwards.

Put "step" on the left, and the right must end in "pets". Put "pets" there and the sides are even.
Put "on" on the left and "no" on the right, and they are even again: "step on no pets". The sides
need not come out even: "never" on the left and "even" on the right leave the left ahead by "r".
That is the *overhang*. Where it is itself a palindrome it can be the middle: "never even".

Words are known by their places in a vocabulary. The first `vocabulary.optional` places hold the
words that may be used, and the places after them the *included* words, which the user asked for.

request   from a request to its records
shape     the numbers of letters and words that were asked for
graph     every overhang, and the words that lead from one to another
walks     for each overhang, how far off a finish is and how well it can read
parsing   which walks can still be sentences
beam      good walks through the graph
listing   every walk, for when the beam finds too few
partners  the rarer words that a word of the user's needs opposite it
best      how hard to search, and what to favour

The engine's `ranked` does the rest. It runs the beam on the commonest words, then on more, and
last the listing, each only if more results are wanted. It runs a beam in several *rounds*, and
gives the words of one round's best result a *handicap* in the next, so that each finds something
new. Then it orders the finds by the language model and `best`'s bonus, marking each down for the
words that it shares with those above it. All scores are natural logarithms of likelihood.
"""
