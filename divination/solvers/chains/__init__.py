"""Medici chains: orders of the deck that come out in a spread that folds a row."""
