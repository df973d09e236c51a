"""The web server: pages and an API over services over a store."""
