"""The opponents, one module for each world."""
