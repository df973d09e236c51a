"""Exact search, with every hand open."""
