"""FreeCell, Beleaguered Castle and the like: open columns, perhaps cells, and no stock."""
