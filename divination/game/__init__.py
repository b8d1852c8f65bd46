"""A game being played, the record of a finished one, and the judge that makes it."""
