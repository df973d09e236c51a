"""The web server, one folder a feature. `app` gathers the routes, and `container` the services."""
