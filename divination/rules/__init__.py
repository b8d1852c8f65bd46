"""From YAML to a checked, frozen Spread, and the referee that applies it."""
