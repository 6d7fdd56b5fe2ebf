"""What crosses the wire: commands, views and frames. Nothing here holds an unrevealed target but a peek."""
