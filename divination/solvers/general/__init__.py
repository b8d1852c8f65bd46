"""FreeCell, and any game that no other family supports."""
