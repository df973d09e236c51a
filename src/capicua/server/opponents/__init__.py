"""The ladders of opponents."""
