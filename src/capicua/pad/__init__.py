"""A score pad for real tiles: what was entered, and what the rules make of it.

It is private to the project, and needs only the standard library.
"""
