"""The panels of the page, as markup. Text that is not ours is always escaped."""
