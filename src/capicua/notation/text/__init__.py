"""Reads what the lines of a record say. Nothing here plays a move."""
