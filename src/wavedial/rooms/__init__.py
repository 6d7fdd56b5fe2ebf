"""A room as one immutable value, and the pure functions that change and show it."""
