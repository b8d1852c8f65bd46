"""The compiled rules, and a solver and a player for each family of games."""
