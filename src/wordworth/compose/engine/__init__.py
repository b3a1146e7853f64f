"""What every generator needs, in the order of a search:

vocabulary  the words that may be used, known from then on by their places
fluency     how naturally a phrase of them reads
driver      runs a generator's quick searches, then its exhaustive one
beam        the quick search, for any goal that can be reached from left to right
sentences   makes any such goal a grammatical sentence too
lattice     such a goal: the phrases that lead through nodes which are joined by words
ranking     puts the phrases that were found in order, and the words within each
signals     measures the best of them closely, by what was learned from a language model
critic      ranks those again by the measures
variety     keeps the first screen from repeating itself
ending      marks where the good results end
"""
