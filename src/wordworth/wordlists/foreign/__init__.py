"""The languages other than English, whose lists are made on first use:

settings    a language's one data file
libraries   the dictionaries and frequencies of the extra `languages`
making      which of their words go in the list, and in what spelling
indexing    the list as an index, under its own alphabet or another
"""
