"""Grading a move list.

`reader` finds the list in a text, `binding` says which pegs and disks its names mean, `replay` plays it,
and `grading` gives the verdict.
"""
