"""Tournaments played on this server: they run themselves."""
