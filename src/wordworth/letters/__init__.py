"""Alphabets, and text to letters:

choice, alphabets  the alphabet that a user asked for, and its file
speller            text to letters and back, with `folding` for accents and `clusters` for marks
cutting            cutting a text where its letters are cut
typed              a word that a user typed for a game
keypad             the letters on a telephone's keys
"""
