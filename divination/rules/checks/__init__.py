"""Checks on a user's spread: its keys, its piles and its moves."""
