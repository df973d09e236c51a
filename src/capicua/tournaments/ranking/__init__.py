"""The standings: what each round is worth, and the order that follows."""
