"""Tiles, rounds and score sheets as text and as pictures, with only the standard library."""
