"""How a spread's deals end: the statistics, the stored table and the measuring."""
