"""The form that chooses a game, and opens its table."""
