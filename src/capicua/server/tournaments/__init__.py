"""Tournaments, in a room or online. Their rules are in `capicua.tournaments`."""
