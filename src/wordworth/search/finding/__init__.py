"""`find`: the entries of a list that meet some conditions.

request  what can be asked
finder   loads what a request needs, and turns it into conditions and hits
answers  the hits as matches, a tally, groups or a count
advice   what would help when there are none
"""
