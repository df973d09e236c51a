"""The learned player's networks. Playing with them needs only the standard library."""
