"""Play: solving the puzzle by hand."""
