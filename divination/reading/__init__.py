"""From a finished game to its reading: the grade, the cards, the plan and the prose."""
