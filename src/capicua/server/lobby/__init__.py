"""Who is there to play or to watch."""
