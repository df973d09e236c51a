"""One player asks another for a match."""
