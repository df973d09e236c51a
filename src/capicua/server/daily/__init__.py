"""The daily deal: its page, and everyone's first tries."""
