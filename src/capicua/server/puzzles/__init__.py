"""The puzzle page, and the ratings of the puzzles."""
