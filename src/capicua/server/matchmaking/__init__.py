"""Quick match: the queue, and who meets whom."""
