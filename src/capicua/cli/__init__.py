"""The `capicua` command: one module a command."""
