"""Tables as the server keeps them: opening, seating, playing, chat and the clock."""
