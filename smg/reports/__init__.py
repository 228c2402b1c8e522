"""Rankings, statements and previews. Nothing here writes."""
