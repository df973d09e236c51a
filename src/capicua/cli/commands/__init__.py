"""One module a command. Each imports the slow parts only when it runs."""
