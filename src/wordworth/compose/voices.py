"""The two ways in which a phrase can read well, as weights on what the model measures.

`tools/fit_voices.py` fits them to phrases drawn from running text, and prints `WEIGHTS`.
"""

import numpy as np

# Each row: the weight for a fluent clause, and for a vivid fragment such as "old west action".
WEIGHTS = {
    # Of each word.
    "word": (-1.13, -0.28),
    "spoken": (0.41, 0.43),
    "written": (0.20, 0.28),
    "chatty": (-0.02, -0.22),
    "unknown": (2.20, 1.65),
    "standard": (0.01, -0.09),
    "large": (-1.24, -1.58),
    "odd_short": (0.52, 0.35),
    "apostrophe": (0.17, -0.36),
    "function": (0.68, -0.94),
    # Between words, then at the start and at the end of a phrase.
    "association": (0.58, 0.65),
    "grammar": (0.23, 0.29),
    "opening_association": (0.64, -0.04),
    "opening_grammar": (0.03, -0.06),
    "closing_association": (0.67, 0.24),
    "closing_grammar": (0.22, 0.05),
}
LINK_COUNT = 6
# A book may use any word, but a reader wants an anagram of words that they know.
_TASTE = {"unknown": -1.5, "large": -1.5, "odd_short": -1.2, "apostrophe": -0.5}
VOICES = np.array([np.add(pair, _TASTE.get(name, 0)) for name, pair in WEIGHTS.items()], np.float32)
