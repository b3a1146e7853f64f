"""From a list's name or file to a lexicon:

choice            the lists that a user asked for, and how to read and filter them
sources, builtin  what a name stands for; the English lists that ship
readers/          a file's entries, with a module for each shape of file
gathering         reading, filtering and merging lists into one index
opening           that index, from the cache if it is there
filtering         how much the filter hides, for each purpose
foreign/          making the list of a language that ships none
glossaries        the definitions in a user's list
catalogue         what `lists` says of each
"""
