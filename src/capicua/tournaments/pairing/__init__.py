"""Drawing a round. `draw.py` chooses the method."""
