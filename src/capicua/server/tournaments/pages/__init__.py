"""The pages of a tournament: its desk, its printouts, its projector view and its tables."""
