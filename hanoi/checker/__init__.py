"""Grading a move list.

`shapes` and `tables` read a move, `lines` a line, and `scan` a text; `lists` picks the final list from
that, `replay` plays it, and `grading` gives the verdict.
"""
