"""The page without a browser. An `action` gives the next `state`, the `session` keeps it, and `screen` shows it."""
