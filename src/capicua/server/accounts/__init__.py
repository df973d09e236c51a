"""Usernames and passwords, a player's own data, and moderation."""
