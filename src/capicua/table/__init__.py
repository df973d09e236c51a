"""A match with seats: its state, its events, and its JSON. It needs only the standard library."""
