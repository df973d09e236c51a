"""The daily deal: one round that follows from the date, and a player's streak of them."""
