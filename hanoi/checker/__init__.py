"""Grading a move list against a `task`. `grading` is the way in, and `verdict` what comes out.

The `reader` finds a `movelist` in the text, `pegs` and `disks` say what its names mean, `playing` makes its moves on
a `replay`, and `measuring` says how far the goal is. `judging` puts these together, and `details` into sentences.
"""
