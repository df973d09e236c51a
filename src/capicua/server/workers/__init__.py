"""The one pool of worker processes, and its fair queue."""
