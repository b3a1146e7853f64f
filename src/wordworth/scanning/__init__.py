"""Accidents in running text:

request    from a text or a file to its records
prose      a text's letters, and where each stands
accidents  the three searches, one of which uses the `palindrome_tree`
"""
