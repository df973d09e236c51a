"""What the search has learned: how good a play looks, and what a score is worth."""
