"""A player's progress: its storage, its page, and the page that leads to all ways to practise."""
