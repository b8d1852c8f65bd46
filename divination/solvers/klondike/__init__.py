"""Klondike and its variants: one deck, alternate colours, a stock."""
