"""Who is asking: guests, sessions and tokens."""
