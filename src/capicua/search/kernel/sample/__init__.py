"""Search by sampling: deals that fit a view, and rounds played out from them."""
