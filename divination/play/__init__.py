"""The compiled engine, the fair player, the solver and the odds."""
