"""Plays the noted moves, and works out what they prove about the tiles that nobody saw."""
