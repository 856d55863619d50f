"""Grading a move list: `shapes` reads a move, `scan` a text, `lists` picks the list, `replay` plays it."""
