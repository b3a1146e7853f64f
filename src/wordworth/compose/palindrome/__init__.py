"""Palindromes of several words, built from both ends inwards.

Put "step" on the left, and the right must end in "pets". Put "pets" there and the sides are even.
Put "no" on the left and "on" on the right, and they are even again: "step no on pets". The sides
need not come out even: "never" on the left and "even" on the right leave the left ahead by "r".
That is the *overhang*. Where it is itself a palindrome it can be the middle: "never even".

shape     the numbers of letters and words that were asked for
graph     every overhang, and the words that lead from one to another
walks     for each overhang, how far off a finish is and how well it can read
beam      good walks through the graph
listing   every walk, for when the beam finds too few
partners  the rarer words that a word of the user's needs opposite it
best      how hard to search, and what to favour
"""
