"""The tables' queries."""
