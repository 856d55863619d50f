"""The page without a browser: `session` turns actions into state, and `screen` turns that into markup."""
