"""The rules again, on flat records: `capicua.core`, move for move."""
