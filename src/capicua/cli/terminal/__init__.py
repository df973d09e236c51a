"""What the commands print and read, and the game that `capicua play` runs."""
