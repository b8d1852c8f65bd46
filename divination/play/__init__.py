"""A person playing by hand: by lines, or at the full-screen table."""
