"""Everything that is drawn in characters."""
