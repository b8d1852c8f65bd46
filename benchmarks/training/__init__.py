"""Training the weights that stand beside the patterns. Needs the `train` extra."""
