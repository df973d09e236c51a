"""The JSON that leaves the server, built up from views."""
