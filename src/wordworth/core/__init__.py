"""What every job uses:

errors, messages    exceptions and notes, as data that each front end puts in its own words
records             what a record is, and `Results`
budget, collecting  a search's deadline, and gathering its records within it
activity            reports of long work
numerals, arrays    huge numbers as text; numpy idioms
"""
