"""Reading the entrants from a pasted list, or from a spreadsheet's CSV."""
