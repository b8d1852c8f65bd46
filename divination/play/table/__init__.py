"""The full-screen table. Only `divination play` imports this, since Textual is slow to load."""

import os

# Textual reads these as it loads. Its defaults make every key wait a sixtieth of a second for the
# next frame, and Escape a tenth more.
os.environ.setdefault("TEXTUAL_FPS", "500")
os.environ.setdefault("ESCDELAY", "20")
