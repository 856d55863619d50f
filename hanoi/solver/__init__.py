"""Solutions that can be read at any step. Start with `walker`."""
