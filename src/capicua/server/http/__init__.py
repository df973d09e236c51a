"""What every route shares: middleware, who is asking, errors, forms and rendering."""
