"""Learning from a game: replays, reviews and hints."""
