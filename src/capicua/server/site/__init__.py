"""The home page, the pages that teach, installing on a phone, and health checks."""
