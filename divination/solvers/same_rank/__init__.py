"""Three-of-a-kind and other games that build on the same rank."""
