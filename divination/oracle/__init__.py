"""From a game played to its reading: the answer, the notable cards and the words."""
