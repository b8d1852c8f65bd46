"""The full-screen table. Only `divination play` imports this, since Textual is slow to load."""

import os

# Textual reads this as it loads. Its default keeps the Escape key waiting for 100 ms.
os.environ.setdefault("ESCDELAY", "20")
