"""Paths, atomic writes, and the YAML loader with its faults."""
