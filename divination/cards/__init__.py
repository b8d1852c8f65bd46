"""Cards and tiles: what they are, how they are shuffled, and how people type them."""
