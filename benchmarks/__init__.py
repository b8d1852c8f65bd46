"""Measurements: strength, speed and the shipped odds."""
