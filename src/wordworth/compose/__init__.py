"""Generators of anagrams, pangrams, palindromes and phrases, and the ranking they share."""
