"""The JSON API. The browser uses it too, so a bot in any language can do what a person can."""
