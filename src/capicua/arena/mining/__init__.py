"""Mines puzzles from self-play."""
