"""The two ways in which a phrase can read well, as weights on what the model measures.

`tools/fit_voices.py` fits them to phrases drawn from running text, and prints this table.
"""

import numpy as np

# Each row: the weight for a fluent clause, and for a vivid fragment such as "old west action".
WEIGHTS = {
    # Of each word.
    "word": (-1.24, -0.61),
    "spoken": (0.37, 0.42),
    "written": (0.21, 0.25),
    "chatty": (0.13, -0.22),
    "unknown": (0.78, 0.97),
    "standard": (0.15, -0.18),
    "large": (-2.73, -3.11),
    "odd_short": (-0.01, -0.86),
    "apostrophe": (-0.36, -1.86),
    "function": (0.61, -0.80),
    # Between words, then at the start and at the end of a phrase.
    "association": (0.64, 0.66),
    "grammar": (0.17, 0.28),
    "opening_association": (0.57, -0.15),
    "opening_grammar": (0.07, 0.05),
    "closing_association": (0.68, 0.23),
    "closing_grammar": (0.21, 0.03),
}
LINK_COUNT = 6
VOICES = np.array(list(WEIGHTS.values()), np.float32)
