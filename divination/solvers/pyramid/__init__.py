"""Pyramid and its variants: pairs, with an open stock."""
