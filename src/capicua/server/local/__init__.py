"""Play that is kept on the player's device: offline, as a static site, or on a shared phone."""
