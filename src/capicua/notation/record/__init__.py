"""A record once it has been read: the match, its rounds, and who is to play."""
