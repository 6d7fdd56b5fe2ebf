"""A room as stored bytes, and the upgrades from older formats."""
