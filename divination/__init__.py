"""Put a question to a game of patience."""
