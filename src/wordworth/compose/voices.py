"""The two ways in which a phrase can read well, as weights on what the model measures.

`tools/fit_voices.py` fits them to phrases drawn from running text, and prints this table.
"""

import numpy as np

# Each row: the weight for a fluent clause, and for a vivid fragment such as "old west action".
WEIGHTS = {
    # Of each word.
    "word": (0.0, -2.0),
    "spoken": (0.7, 0.4),
    "written": (0.3, 0.3),
    "chatty": (-0.3, -0.6),
    "unknown": (-2.0, -2.0),
    "standard": (-1.0, -1.0),
    "large": (-2.0, -2.0),
    "odd_short": (-1.5, -2.0),
    "apostrophe": (-1.0, -2.0),
    "function": (0.0, 0.0),
    # Between words, then at the start and at the end of a phrase.
    "association": (0.7, 0.7),
    "grammar": (0.4, 0.4),
    "opening_association": (0.5, 0.0),
    "opening_grammar": (0.3, 0.0),
    "closing_association": (0.5, 0.2),
    "closing_grammar": (0.3, 0.3),
}
LINK_COUNT = 6
VOICES = np.array(list(WEIGHTS.values()), np.float32)
