"""Usernames and passwords, and a player's own data."""
