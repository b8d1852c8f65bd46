"""Past readings, kept in SQLite."""
