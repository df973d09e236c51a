"""Duplicate deals: dealing them, keeping them sealed, and comparing the tables."""
