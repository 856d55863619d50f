"""Check: grading a list of moves."""
