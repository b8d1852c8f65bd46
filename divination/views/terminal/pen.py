"""The former names of cards.py, until their last users have moved."""

from divination.views.terminal.cards import ACCENT, FAINT
from divination.views.terminal.cards import CardDrawer as Pen

__all__ = ["ACCENT", "FAINT", "Pen"]
