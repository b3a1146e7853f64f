"""How `learn_ranking.py` learns the ranking, in the order of its work:

drawn_phrases  phrases from books, half to fit on and half to measure by
fields         the rival anagrams of those, and of random names
teacher        the pretrained language model, which reads the best rivals
distilling     fits the small predictor to what the teacher expects
grading        spreads the grades of `grades.tsv` over all that the teacher read
tasting        fits the small taster to those
weighing       fits the critic's weights to the books' phrases
"""
